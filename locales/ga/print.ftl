### Everything on paper, and the commands that make it. Words between backticks are typed as they stand.

help-text =
    `ficheall text [--json] [-o FILE.html]`
        Tugann sé seo gach abairt atá san aip. Le `-o`, déanann sé bileog don léitheoir profaí.
help-diagram =
    `ficheall diagram FEN -o FILE.png|svg [--arrows e2e4,g1f3] [--marks e4] [--crosses e4] [--stars e4]`
    `                 [--flip] [--grey] [--no-coordinates] [--size PIXELS]`
        Déanann sé seo pictiúr de shuíomh.
output-failed = Níor scríobhadh `{ $path }`. { $why }
output-force = Úsáid `--force` chun scríobh thairis.

## The proofreading sheet

proofs-title = Ficheall: bileog don léitheoir profaí
proofs-unchecked = Samhail teanga a scríobh an Ghaeilge seo, agus níor léigh cainteoir líofa fós í. Tá na téarmaí a bhfuil amhras fúthu ar dtús.
proofs-how = Chun abairt a cheartú, oscail an comhad atá luaite faoin gceannteideal, aimsigh an t-aitheantas atá ar chlé, agus athraigh an téacs i ndiaidh `=`. Nó scríobh an ceartú ar an mbileog seo.
proofs-variants = Má athraíonn abairt de réir an phíosa nó na huimhreach, tá gach leagan di anseo. Seasann `…` do théacs a chuirtear isteach.
proofs-doubtful = Téarmaí a bhfuil amhras fúthu
proofs-other-terms = Na téarmaí eile
proofs-doubt = { $doubt ->
        [one-source] Níl an téarma seo ach i bhfoinse amháin.
        [no-source] Níl an téarma seo i bhfoinse ar bith.
       *[sources-differ] Níl na foinsí ar aon fhocal faoin téarma seo.
    }
