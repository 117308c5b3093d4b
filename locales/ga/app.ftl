### The interface around the lessons.

app-name = Ficheall
app-back = Ar ais
app-next = Ar aghaidh
app-home = Baile
app-close = Dún
app-cancel = Cealaigh
app-change-language = Athraigh an teanga
app-language-name = { $view ->
       *[ga] Gaeilge
        [en] `English`
        [both] An dá cheann
    }
app-language-short = { $view ->
       *[ga] `GA`
        [en] `EN`
        [both] `GA+EN`
    }
app-stars = Réaltaí: { $n } as { $total }.
app-saved = Sábháladh an comhad: { $path }
app-file-failed = { $path }: { $why }
app-unknown-file = { $path }: Ní féidir ach na comhaid seo a oscailt: ceacht (`.toml`), cluichí (`.pgn`), suíomhanna (`.epd`, `.fen`, `.csv`) nó dul chun cinn (`.json`).
app-no-dialog = Níl fuinneog ag an ríomhaire seo chun comhad a roghnú.
app-drag-instead = Tarraing an comhad isteach san fhuinneog seo.
app-no-such-page = Níl an ceacht nó an leathanach sin ann.

storage-unreadable = Ní féidir an comhad seo a léamh: { $path }, líne { $line }. { $why } Fágfar mar atá sé é. Is féidir leat leanúint ar aghaidh, ach ní shábhálfar aon rud ann go dtí go mbogfaidh tú as an bhfillteán é.
storage-newer = Rinneadh an comhad seo le leagan níos nuaí de Ficheall: { $path }. Fágfar mar atá sé é. Is féidir leat leanúint ar aghaidh, ach ní shábhálfar aon rud ann.
storage-cannot-read = Ní féidir an comhad seo a léamh: { $path }. { $why } Is féidir leat leanúint ar aghaidh.
storage-cannot-save = Ní féidir aon rud a shábháil anseo: { $path }. { $why } Is féidir leat leanúint ar aghaidh, ach caillfear an obair nua nuair a dhúnfar Ficheall.
storage-away = Níl teacht ar an bhfillteán seo: { $path }. Lean ort, ach ná dún Ficheall. Sábhálfar an obair nuair a bheidh an fillteán ar ais.
storage-busy = Tá fuinneog eile ag úsáid na gcomhad seo: { $path }. Lean ort, ach ná dún Ficheall. Sábhálfar an obair nuair a bheidh na comhaid saor.
storage-io-away = Níl teacht ar an bhfillteán faoi láthair.
storage-io-busy = Tá fuinneog eile ag úsáid na gcomhad. Bain triail as arís.
storage-saved = Tá gach rud sábháilte anois.
storage-close = Níl an obair sábháilte
    .detail = Má dhúnann tú Ficheall anois, caillfear an obair nua.
    .yes = Dún Ficheall

## Home

home-welcome = Fáilte romhat!
home-tagline = Foghlaim ficheall trí Ghaeilge, beart ar bheart.
home-start = Tosaigh anseo
home-carry-on = Lean ar aghaidh
home-stars = Tá { $n } réalta bailithe agat.
home-all-done = Tá an cúrsa ar fad déanta agat!
home-play = Imir
home-practice = Cleachtadh
home-faulty-lessons = Tá locht ar cheann de do cheachtanna féin. Oibríonn na ceachtanna eile.
home-own-lessons = Ceachtanna an mhúinteora

## A lesson

board-name = An clár fichille
board-flip = Rothlaigh an clár
board-promote = Roghnaigh an píosa nua
exercise-hint = Leid
exercise-take-back = Tarraing siar
exercise-restart = Ón tús
exercise-previous = Siar
exercise-skip = Fág go fóill é
exercise-go-back = Tarraing siar an beart
exercise-claim = Éiligh cluiche cothrom
exercise-why = Cén fáth nach féidir éalú?
exercise-replay = Taispeáin na bearta arís
exercise-tally = { $done } as { $total }
exercise-moves = Bearta: { $done }. An bealach is giorra: { $total }.
exercise-for-three-stars = Chun trí réalta a fháil, tosaigh arís agus déan leat féin é, gan bhotún.
exercise-occurrences = Cé mhéad uair a tharla an suíomh seo? { $n } as 3.
exercise-tray-piece = { PIECE($man) }: { $n }
lesson-trial = Á thriail: { $title }
lesson-page-of = Leathanach { $done } as { $total }.
lesson-word-of = Focal { $done } as { $total }
lesson-recap = Cuimhnigh air seo
lesson-new-words = Na focail nua
lesson-complete = Tá an ceacht déanta agat!
lesson-partly-done = Sin deireadh an cheachta
lesson-left = Tá { $n ->
        [one] { $n } chleachtadh
        [two] { $n } chleachtadh
        [few] { $n } chleachtadh
        [many] { $n } gcleachtadh
       *[other] { $n } cleachtadh
    } fágtha.
lesson-finish-rest = Déan an chuid atá fágtha
lesson-play-game = Imir cluiche beag leis an bpíosa seo.
lesson-next = An chéad cheacht eile: { $title }
lesson-again = Déan arís é

## Glossary and phrases

glossary-title = Gluais
glossary-search = Cuardaigh focal, i nGaeilge nó i mBéarla
glossary-nothing = Níl an focal sin sa ghluais.
glossary-link = Gluais: { $word }
glossary-example = Sampla
glossary-english = Béarla: { $word }
glossary-gender = { $gender ->
       *[firinscneach] Ainmfhocal firinscneach
        [baininscneach] Ainmfhocal baininscneach
        [briathar] Briathar
    }
glossary-genitive = Ginideach: { $word }
glossary-plural = Iolra: { $word }
glossary-synonyms = Deirtear freisin: { $word }
phrases-title = Frásaí
phrases-intro = Abair iad seo nuair a bhíonn tú ag imirt le cara.

## Settings

settings-title = Socruithe
settings-text-size = Méid an téacs
settings-size = { $size ->
       *[usual] Gnáthmhéid
        [large] Mór
        [largest] An-mhór
    }
settings-theme = Dathanna
settings-theme-name = { $theme ->
       *[light] Geal
        [dark] Dorcha
        [strong] Codarsnacht ard
    }
settings-motion = Gluaiseacht
settings-motion-full = Gnáthghluaiseacht
settings-motion-reduced = Níos lú gluaiseachta
settings-sound = Fuaim
settings-sound-on = Ar siúl
settings-sound-off = Múchta
settings-keys = An méarchlár
settings-keys-list =
    `Tab`: an chéad chnaipe eile, nó an clár.
    Na saigheada: bog timpeall an chláir.
    `Enter`: brúigh ar chnaipe nó ar chearnóg.
    `L` nó `F2`: athraigh an teanga.
    `H`: leid. `U`: tarraing siar. `R`: ón tús.
    `N`: ar aghaidh. `F`: rothlaigh an clár.
about-title = Maidir le Ficheall
about-version = Ficheall { $version }
about-irish = Is samhail intleachta saorga a scríobh an Ghaeilge seo. Níor léigh cainteoir líofa í fós. Má fheiceann tú botún, inis do do mhúinteoir é.
about-privacy = Níl cuntas ar bith ag teastáil. Fanann do chuid oibre ar an ngléas seo, agus ní sheoltar aon rud chuig aon duine.
about-sources = Leanann an cúrsa caibidlí an leabhráin “Conas Ficheall a Imirt”. Tagann foirmeacha na bhfocal ó `BuNaMo` (Foras na Gaeilge, `ODbL`). Is iad `Noto Sans` agus `DejaVu` na clónna.
about-licence = Is bogearra saor é Ficheall, faoin gceadúnas `GNU GPL`, leagan 3 nó níos déanaí. Ní thugtar baránta ar bith leis.

## The teacher

teacher-title = Múinteoir
teacher-intro = Ní gá duit a bheith i d'fhicheallaí chun ficheall a mhúineadh. Tosaigh leis an bplean.
teacher-plan = Plean deich seachtaine
    .detail = Cad atá le taispeáint agus le rá gach seachtain.
teacher-projector = Mód teilgeora
    .detail = Ceacht ar bith ar an scáileán mór.
teacher-demo = Clár taispeána
    .detail = Suíomh ar bith, le saigheada agus le cluichí.
teacher-print = Ar pháipéar
    .detail = Bileoga oibre, póstaer agus teastais.
teacher-class = An rang
    .detail = Cad atá déanta ag gach páiste, agus cé uaidh a bhfuil cabhair ag teastáil.
teacher-own-lessons = Do cheachtanna féin
    .detail = Cuir cleachtaí de do chuid féin leis an gcúrsa.
teacher-own-intro = Leag amach suíomh ar an gclár taispeána agus déan cleachtadh de, nó oscail comhad ceachta. Coinnítear do cheachtanna anseo: { $path }
teacher-open-lesson = Oscail comhad ceachta
own-checking = Ceachtanna an mhúinteora atá réidh: { $done } as { $total }.
own-clash = Tá ceacht agat cheana a bhfuil an `id` céanna aige: “{ $title }”.
own-keep-both = Coinnigh an dá cheann
own-replace = Cuir an ceann nua ina áit
projector-intro = Roghnaigh ceacht. Téann `PageDown` nó an spásbharra ar aghaidh, agus taispeántar an freagra beart ar bheart. Ní athraítear dul chun cinn aon duine. Seo iad na cnaipí ag bun an scáileáin, agus na heochracha a théann leo.
projector-key = { $name } (`{ $key }`)
projector-reveal = Taispeáin an freagra
projector-finish = Críochnaigh
projector-leave = Fág an mód teilgeora
projector-blank = Scáileán dubh
projector-unblank = Taispeáin an ceacht arís
