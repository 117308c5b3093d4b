### PGN files, the lessons that are made from them, and the lesson that `ficheall new` writes.

help-import =
    `ficheall import [--json] FILE.pgn -o DIR`
        Déanann sé seo ceachtanna as cluichí nó as staidéar. Ní athraíonn sé comhad atá ann cheana.
help-new =
    `ficheall new [--force] FILE.toml`
        Scríobhann sé seo ceacht samplach, agus nótaí ann, le cur in eagar.
file-failed = { $path }: { $why }

## What is wrong with a PGN file

pgn-game = Cluiche { $number }
pgn-in-game = { $name }: { $why }
pgn-in-named-game = { $name } ({ $title }): { $why }
pgn-no-games = Níl cluiche ar bith sa chomhad seo.
pgn-too-many-games = Tá an iomarca cluichí sa chomhad. Is é { $most } an teorainn.
pgn-too-many-moves = Tá an iomarca beart sa chluiche. Is é { $most } an teorainn.
pgn-too-deep = Tá an iomarca lúibíní taobh istigh dá chéile. Is é { $most } an teorainn.
pgn-null-move-in-check = Ní féidir seal a ligean thart nuair atá an rí i sáinn.
pgn-stray = Tá `{ $value }` san áit mhícheart.
pgn-bad-tag = Ní thuigtear an ceanntásc `{ $value }`. Scríobh mar seo é: `[White "Ainm"]`.
pgn-variant = Is leagan eile den fhicheall é `{ $value }`. Ní léitear ach gnáthfhicheall.
pgn-bad-drawing = Ní féidir saighead ná fáinne a dhéanamh as `{ $value }`. Samplaí: `Ge2e4`, `Rd5`.
pgn-open-comment = Osclaítear nóta le `{"{"}` anseo, ach ní dhúntar le `{"}"}` é.
pgn-open-variation = Osclaítear lúibín anseo, ach ní dhúntar é.

## Imported lessons

import-summary = Cluichí a léadh: { $games }. Cluichí lochtacha: { $n }. Ceachtanna in `{ $path }`: { $lessons }.
import-too-large = Tá an cluiche rófhada do cheacht. Is é { $most } MB an teorainn.
import-play = Imir an beart seo. { $sentence }
import-find = Is le { SIDE($side) } an imirt. Aimsigh an chéad bheart eile.
import-mate = { $n ->
        [one] Déan marbhsháinn i mbeart amháin.
        [two] Déan marbhsháinn in dhá bheart.
        [few] Déan marbhsháinn i { $n } bheart.
        [many] Déan marbhsháinn i { $n } mbeart.
       *[other] Déan marbhsháinn i { $n } beart.
    }
import-variation = Seo bealach eile:
import-end = Seo an suíomh ag an deireadh.

## The lesson to start from

new-needs-toml = Cuir `.toml` ag deireadh an ainm `{ $path }`.
new-written = Scríobhadh `{ $path }`. Cuir in eagar é, agus ansin scrúdaigh le `ficheall check` é.
new-about =
    Ceacht samplach é seo. Athraigh é in eagarthóir téacs, ní i bpróiseálaí focal.
    Is nóta é gach líne a thosaíonn le `#`.
    Chun é a scrúdú: `ficheall check FILE.toml`
    Chun é a oscailt: `ficheall FILE.toml`
new-id = Coinnítear dul chun cinn na bpáistí faoi gach `id`. Ná hathraigh iad nuair atá an ceacht in úsáid.
new-texts = Scríobh gach téacs i nGaeilge (`ga`), i mBéarla (`en`) nó sa dá theanga.
new-title = Mo cheacht féin
new-summary = Bog an caiseal agus déan marbhsháinn leis.
new-show = Tosaíonn gach cuid den cheacht le `[[step]]`. Ní dhéanann `show` ach rud a mhíniú.
new-fen = Seo an suíomh. Leag amach ar an gclár taispeána é, agus cóipeáil an `FEN`. Ní gá ríthe a bheith ann.
new-show-text = Bogann an caiseal i líne dhíreach.
new-stars = Stopann an foghlaimeoir ar gach réalta. Aimsíonn an ríomhaire an bealach is giorra.
new-stars-text = Bailigh na réaltaí leis an gcaiseal.
new-mate = Ní gá an freagra a scríobh: glactar le gach marbhsháinn. Is leis an bhfoghlaimeoir an imirt (`w` nó `b`).
new-mate-text = Déan marbhsháinn i mbeart amháin.
new-optional = Is féidir an leid (`hint`) agus an focal molta (`done`) a fhágáil ar lár.
new-mate-hint = Tá a chuid ceithearnach féin sa bhealach ar an rí dubh.
new-mate-done = Tá an rí i sáinn, agus níl bealach éalaithe aige.
new-question = Ceist é seo. Tagann na roghanna agus an freagra ó na rialacha.
new-question-text = Is le Dubh an imirt. Cad atá ar an gclár?
new-goals =
    Spriocanna eile: `tap`, `setup`, `reach`, `capture`, `promote`, `castle`, `check`, `escape`, `move`, `game`.
    Tá cur síos orthu go léir in `docs/lesson-files.md`.

## Going through games

viewer-games = Cluichí: { $total }
viewer-faulty = Cluichí nach féidir a léamh: { $total }
viewer-search = Cuardaigh ainm nó comórtas
viewer-none-found = Níl a leithéid de chluiche sa chomhad seo.
viewer-other-file = Oscail comhad eile
viewer-start = An suíomh ag an tús
viewer-result = Toradh: { $value }
viewer-pass = Ligeann { SIDE($side) } an seal thart.
viewer-next-game = An chéad chluiche eile
viewer-ways = Roghnaigh an chéad bheart eile
viewer-in-variation = Seo bealach eile.
viewer-leave-variation = Ar ais go dtí an cluiche
viewer-with-variations = Téigh trí gach bealach
viewer-not-in-game = Níl an beart sin sa chluiche seo. Bain triail as ar an gclár taispeána.
viewer-make-lesson = Déan ceacht de
viewer-make-lessons = Déan ceachtanna díobh
viewer-too-many = Tá níos mó ná { $most } cluiche sa chomhad seo. Oscail cluiche chun ceacht a dhéanamh de.
viewer-lessons-made = Ceachtanna a cuireadh leis an gcúrsa: { $total }.
viewer-open-lesson = Oscail an ceacht
viewer-flip-short = Rothlaigh
viewer-board-short = Clár
viewer-lesson-short = Ceacht
