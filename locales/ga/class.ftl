### A class on shared computers.

help-report =
    `ficheall report [--data-dir DIR] [--lessons DIR] [--force] -o FILE.csv`
        Scríobhann sé seo dul chun cinn an ranga i gcomhad do scarbhileog.

## The overview and the report

class-guest = Cuairteoir
class-everyone = An rang ar fad
class-name = Ainm
class-lessons-done = Ceachtanna críochnaithe
class-exercises-done = Cleachtaí déanta
class-stars = Réaltaí
class-current = An ceacht is déanaí
class-stuck = Cabhair ag teastáil
class-worst-rule = An botún is coitianta
class-note = Nóta
class-lesson-column = { $lesson } (as { $total })
class-stuck-at = { $lesson }, cleachtadh { $number }: { $n ->
        [one] { $n } bhotún
        [two] { $n } bhotún
        [few] { $n } bhotún
        [many] { $n } mbotún
       *[other] { $n } botún
    }.
class-how-often = Botúin: { $n }. Foghlaimeoirí: { $total }.
class-unreadable = Ní féidir comhad an fhoghlaimeora seo a léamh.

## Files

class-file-fault = `{ $path }`: { $why }
class-file-damaged = Tá an comhad lochtach, nó ní bhaineann sé leis an aip seo. Níor athraíodh é.
class-file-newer = Rinneadh an comhad le leagan níos nuaí den aip seo. Níor athraíodh é.
class-file-unsaved = Níor sábháladh an t-athrú.
class-file-not-progress = Níl dul chun cinn ar bith sa chomhad seo.
class-too-many = Ní féidir níos mó ná { $most } foghlaimeoir a bheith i rang.

## A short name for each way of breaking the rules

broken-no-piece = Beart ó chearnóg fholamh
broken-wrong-side = Píosa den dath eile a bhogadh
broken-wrong-shape = Píosa a bhogadh ar an mbealach mícheart
broken-blocked = Léim thar phíosa
broken-own-piece = Píosa den dath céanna a ghabháil
broken-pawn-backward = Ceithearnach a bhogadh siar
broken-pawn-double-step-late = Dhá chearnóg le ceithearnach a bhog cheana
broken-pawn-captures-straight = Gabháil díreach ar aghaidh le ceithearnach
broken-pawn-nothing-to-capture = Ceithearnach a bhogadh ar fiar gan ghabháil
broken-en-passant-late = Gabháil en passant ródhéanach
broken-promotion-missing = Gan an ceithearnach a ardú
broken-promotion-wrong = Ceithearnach a ardú go píosa nach gceadaítear
broken-promotion-early = Ardú roimh an gcéim dheireanach
broken-captures-king = An rí a ghabháil
broken-king-into-attack = An rí a chur ar chearnóg atá faoi ionsaí
broken-kings-adjacent = An dá rí a chur taobh le taobh
broken-pinned = Píosa atá i dteannta a bhogadh
broken-check-unanswered = An rí a fhágáil i sáinn
broken-castles-onto-rook = An rí a chur ar chearnóg an chaisil chun caisliú
broken-castles-king-moved = Caisliú le rí a bhog cheana
broken-castles-rook-moved = Caisliú le caiseal a bhog cheana
broken-castles-right-lost = Caisliú nuair a bhog an rí nó an caiseal cheana
broken-castles-blocked = Caisliú nuair atá píosa sa bhealach
broken-castles-in-check = Caisliú nuair atá an rí i sáinn
broken-castles-through-attack = Caisliú thar chearnóg atá faoi ionsaí
broken-castles-into-attack = Caisliú go cearnóg atá faoi ionsaí

## The pictures

avatar-fox = Sionnach
avatar-owl = Ulchabhán
avatar-frog = Frog
avatar-cat = Cat
avatar-seal = Rón
avatar-hare = Giorria
avatar-bee = Beach
avatar-dog = Madra
avatar-robin = Spideog
avatar-deer = Fia
avatar-sheep = Caora
avatar-badger = Broc
