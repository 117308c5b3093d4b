### The demonstration board.

## Making an exercise

maker-goal-mate = Marbhsháinn
maker-goal-check = Sáinn
maker-goal-escape = Éalú ó sháinn
maker-goal-best-capture = An ghabháil is fearr
maker-goal-rescue = Sábháil píosa
maker-goal-capture = Gabh gach píosa
maker-goal-stars = Réaltaí
maker-goal-promote = Ardú
maker-goal-castle = Caisliú
maker-goal-en-passant = En passant
maker-goal-move = Mo bheart féin
maker-goal-tap = Aimsigh cearnóga
maker-goal-state = Sáinn nó nach ea?
maker-goal-show = Míniú amháin
maker-task-check = Cuir an rí i sáinn.
maker-task-escape = Tá do rí i sáinn. Sábháil é.
maker-task-best-capture = Aimsigh an ghabháil is fearr.
maker-task-rescue = Tá píosa leat faoi ionsaí. Sábháil é.
maker-task-capture = Gabh píosaí an taoibh eile.
maker-task-stars = Bailigh na réaltaí.
maker-task-promote = Ardaigh ceithearnach.
maker-task-castle = Caisligh. Má tá píosaí sa bhealach, bog iad ar dtús.
maker-task-en-passant = Gabh an ceithearnach en passant.
maker-task-move = Aimsigh an beart is fearr.
maker-task-tap = Brúigh ar na cearnóga cearta.
maker-task-state = Féach ar an rí. An bhfuil sé i sáinn, agus an bhfuil beart le déanamh?
maker-task-show = Féach ar an suíomh seo.
maker-no-mate = Ní féidir le { SIDE($side) } marbhsháinn a dhéanamh anseo i dtrí bheart nó níos lú.
maker-whose-move = Is le { SIDE($side) } an imirt.
maker-needs-double-step = Bog ceithearnach dhá chearnóg de réir na rialacha ar dtús, in aice le ceithearnach an taoibh eile.
maker-needs-stars = Brúigh ar chearnóga chun réaltaí a chur orthu.
maker-needs-rings = Brúigh ar na cearnóga cearta chun fáinní a chur orthu. Ní fheicfidh an foghlaimeoir na fáinní.
maker-needs-arrows = Tarraing saighead do gach beart ceart. Ní fheicfidh an foghlaimeoir na saigheada.
