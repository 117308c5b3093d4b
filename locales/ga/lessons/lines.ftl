title = Treas, Céim agus Fiarthrasnán
summary = Línte an chláir, agus ainm gach cearnóige.
recap = Téann treas suas agus síos, téann céim trasna, agus téann fiarthrasnán ar fiar. Litir agus uimhir atá in ainm gach cearnóige, mar shampla e4.

first-file = Líne a théann suas agus síos an clár, sin treas. Tá an tsaighead ar threas e. Brúigh ar gach cearnóg ar an treas sin.
    .hint = Lean an tsaighead ó bhun go barr.
    .done = Tá ocht dtreas ar an gclár. Tá litir ag gach ceann acu, ag bun an chláir.

file-letter = Cén treas ar a bhfuil an fáinne?
    .choice-1 = Treas b
    .choice-2 = Treas c
    .choice-3 = Treas d
    .choice-4 = Treas f
    .hint = Téigh díreach síos ón bhfáinne, agus léigh an litir ag bun an chláir.
    .done = Tá an fáinne ar threas c. Tá litir an treasa scríofa ag bun na líne.

first-rank = Líne a théann trasna an chláir, sin céim. Tá an tsaighead ar chéim 4. Brúigh ar gach cearnóg ar an gcéim sin.
    .hint = Lean an tsaighead ó chlé go deas.
    .done = Tá ocht gcéim ar an gclár. Tá uimhir ag gach ceann acu, ó 1 go 8.

rank-number = Níl aon saighead ann an uair seo. Brúigh ar thrí chearnóg ar bith ar chéim 7.
    .hint = Aimsigh an uimhir ar thaobh an chláir, agus téigh trasna uaithi.
    .done = Sin céim 7, an dara líne ón mbarr. Tosaíonn na huimhreacha ar thaobh na bpíosaí bána.

long-diagonal = Líne a théann ar fiar, sin fiarthrasnán. Brúigh ar gach cearnóg ar an bhfiarthrasnán a bhfuil an tsaighead air.
    .hint = Tagann na cearnóga le chéile ag a gcúinní.
    .done = Tá na cearnóga sin go léir dorcha. Ní bhíonn ach dath amháin ar fhiarthrasnán.

short-diagonal = Téann fiarthrasnán gearr ó fháinne amháin go dtí an fáinne eile. Brúigh ar gach cearnóg air, na fáinní san áireamh.
    .hint = Tosaigh ag fáinne, agus fan ar an dath céanna.
    .done = Níl ach ceithre chearnóg air. Bíonn ocht gcearnóg ar gach treas agus ar gach céim, ach tá an chuid is mó de na fiarthrasnáin níos giorra.

which-line = Tá na trí fháinne ar an líne chéanna. Cén sórt líne í?
    .choice-1 = Treas
    .choice-2 = Céim
    .choice-3 = Fiarthrasnán
    .hint = An dtéann an líne suas, trasna nó ar fiar?
    .done = Is céim í, mar téann sí trasna an chláir. Tá na trí fháinne ar chéim 5.

square-names = Tá ainm ar gach cearnóg: litir an treasa ar dtús, agus ansin uimhir na céime. Seo e4, ar threas e agus ar chéim 4.

find-a-square = Brúigh ar c3. Tá an chearnóg sin san áit a dtagann treas c agus céim 3 le chéile.
    .hint = Tosaigh ag an litir. Téigh suas go dtí an uimhir cheart.
    .done = Sin c3. Tugtar comhordanáidí ar an litir agus ar an uimhir. Tá siad cosúil le seoladh tí.

name-a-square = Cén t-ainm atá ar an gcearnóg a bhfuil fáinne uirthi?
    .hint = Léigh an litir ag bun an chláir ar dtús. Ansin léigh an uimhir ar an taobh.
    .done = Treas g agus céim 6: sin g6. Tagann an litir roimh an uimhir i gcónaí.

diagonals-cross = Téann fiarthrasnán amháin ó a1 go h8. Téann ceann eile ó a7 go g1. Brúigh ar an gcearnóg atá ar an dá cheann.
    .hint = Aimsigh a7, agus téigh síos ar fiar go dtí go mbuailfidh tú leis an tsaighead.
    .done = Tagann an dá fhiarthrasnán le chéile ar d4. Sin an t-aon chearnóg atá ar an dá cheann acu.

black-side-corner = Anois tá tú ar thaobh na bpíosaí dubha. Tá na litreacha agus na huimhreacha droim ar ais. Brúigh ar a1.
    .hint = Léigh na comhordanáidí ar imeall an chláir. Cá bhfuil treas a anois?
    .done = Tá a1 thuas ar dheis anois. Ní athraíonn ainm cearnóige riamh, is cuma cá bhfuil tú i do shuí.

black-side-name = Tá tú fós ar thaobh na bpíosaí dubha. Cén t-ainm atá ar an gcearnóg a bhfuil fáinne uirthi?
    .hint = Ón taobh seo, tá treas h ar chlé agus tá céim 8 ag an mbun.
    .done = Sin f6. Ón taobh eile, bíonn c3 san áit sin ar an scáileán. Is fiú na comhordanáidí a léamh!

black-side-three = Aimsigh trí chearnóg ó thaobh na bpíosaí dubha. Brúigh ar b7, ar e5 agus ar h3.
    .hint = Aimsigh iad ceann ar cheann: an litir ar dtús, agus ansin an uimhir.
    .done = Ón taobh seo, tá na huimhreacha móra gar duit agus tá na huimhreacha beaga i bhfad uait.

no-labels = Tá na comhordanáidí i bhfolach! Tá tú ar thaobh na bpíosaí bána arís, agus tá fáinne ar a1. Brúigh ar d5.
    .hint = Abair na litreacha agus tú ag dul trasna ón bhfáinne. Ansin comhair suas.
    .done = Is é treas d an ceathrú ceann ón taobh clé. Tá d5 air, ar an gcúigiú céim.

no-labels-black = Tá tú ar thaobh na bpíosaí dubha, gan chomhordanáidí. Cén t-ainm atá ar an gcearnóg a bhfuil fáinne uirthi?
    .hint = Tá a8 sa chúinne in aice le do lámh dheas. Tosaigh ansin.
    .done = Tá an fáinne ar an tríú treas ón taobh deas, treas c. Tá sé ar an dara céim uait, céim 7.
