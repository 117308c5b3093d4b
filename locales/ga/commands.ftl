### The command line. Words between backticks are typed as they stand.

help-window =
    `ficheall [--lesson ID[/STEP]] [--projector] [--lessons DIR] [--data-dir DIR] [FILE]`
        Osclaíonn sé seo an fhuinneog. Is ceacht nó comhad `PGN` é `FILE`.
help-explain =
    `ficheall explain [--json] FEN MOVE`
        Deir sé seo an bhfuil an beart ceadaithe. Mura bhfuil, míníonn sé cén fáth. Le `-`, léann sé línte `FEN;MOVE`.
help-coach =
    `ficheall coach [--json] FEN MOVE`
        Tugann sé seo tuairim an chóitseálaí ar bheart i gcluiche. Le `-`, léann sé línte `FEN;MOVE`.
help-check =
    `ficheall check [--json] [PATH…]`
        Scrúdaíonn sé seo comhad ceachta, fillteán ceachtanna nó an cúrsa féin.
help-everywhere = Le gach ordú: `--lang ga|en|both`, `--help`, `--version`.

usage-see-help = Tá cabhair le fáil le `ficheall --help`.
usage-unknown-flag = Ní ghlacann an t-ordú seo le `{ $flag }`.
usage-missing-value = Teastaíonn `{ $flag }`, agus luach ina dhiaidh.
usage-bad-value = Ní ghlacann `{ $flag }` le `{ $value }`. Glacann sé le `{ $known }`.
usage-arguments = Teastaíonn `{ $known }` ón ordú seo. Cuir comharthaí athfhriotail timpeall ar rud ar bith a bhfuil spás ann.
usage-no-arguments = Ní ghlacann an t-ordú seo ach le roghanna a thosaíonn le `-`.

explain-legal = Tá an beart ceadaithe.
explain-illegal = Níl an beart ceadaithe.
explain-bad-line = Scríobh gach líne mar `FEN;MOVE`.
explain-long-line = Tá an líne rófhada. Is é 4096 carachtar an teorainn.
coach-silent = Níl aon rud le rá ag an gcóitseálaí faoin mbeart sin.
stdout-failed = Níor scríobhadh an t-aschur. { $why }
check-summary = Ceachtanna: { $lessons }. Cleachtaí: { $exercises }. Lochtanna: { $n }.

## Opening the window

usage-unknown-command = Ní ordú ná comhad é `{ $value }`.
usage-unknown-lesson = Níl `{ $value }` sa chúrsa. Seo iad na roghanna: `{ $known }`.
window-no-display = Ní féidir an fhuinneog a oscailt, mar níl scáileán ar fáil (`{ $detail }`). Oibríonn na horduithe eile gan scáileán: féach `ficheall --help`.
window-no-graphics = Ní féidir an fhuinneog a oscailt, mar níl grafaic `OpenGL 2` ar fáil (`{ $detail }`). Cuir tiománaí grafaice nua isteach, nó úsáid an leagan gréasáin.
