title = An Clár Fichille
summary = Do ríocht féin: 64 cearnóg, geal agus dorcha.
recap = Tá 64 cearnóg ar an gclár fichille. Tá gach dara ceann geal. Bíonn cúinne geal ar thaobh na láimhe deise ag gach imreoir: geal ar dheis!

king-and-queen = Seo an clár fichille, do ríocht féin! Tá an rí agus an bhanríon i gceannas anseo, agus tá fáinní timpeall orthu. Brúigh ar an mbeirt acu.
    .hint = Féach ar na píosaí bána ag bun an chláir.
    .done = Sin iad an rí agus an bhanríon. Is seanchluiche í an fhicheall. Tagann ainmneacha na bpíosaí ó chúirt an rí sa Mheánaois.

stone-towers = Tá cónaí ar an rí agus ar an mbanríon i gcaisil mhóra. Tá cuma túir ar an gcaiseal. Brúigh ar an dá chaiseal bhána.
    .hint = Féach ar imeall an chláir, ar chlé agus ar dheis.
    .done = Is dún cloiche é caiseal. Tá ceann amháin ar gach taobh den ríocht.

advisers = Tugann na heaspaig comhairle don rí agus don bhanríon. Tá hata ard biorach ar gach easpag. Brúigh ar an dá easpag bhána.
    .hint = Caithfidh tú a bheith gar do dhuine chun cogar a chur ina chluas.
    .done = Seasann easpag amháin in aice leis an rí, agus an ceann eile in aice leis an mbanríon.

horsemen = Cosnaíonn na ridirí an ríocht. Brúigh ar an dá ridire bhána.
    .hint = Téann ridire ar muin capaill.
    .done = Tá ceann capaill ar an ridire. Is ceithearnaigh iad na píosaí beaga chun tosaigh. Is saighdiúirí coise iad, agus cosnaíonn siadsan an ríocht freisin.

light-squares = Tá an clár déanta as cearnóga. Tá cuid acu geal agus cuid eile dorcha. Brúigh ar thrí chearnóg gheala.
    .hint = Tá dhá dhath ar an gclár. Cé acu is gile?
    .done = Is cearnóga geala iad sin. Is cearnóga dorcha iad na cinn atá taobh leo.

light-or-dark = Féach ar an gcearnóg a bhfuil fáinne uirthi. An bhfuil sí geal nó dorcha?
    .hint = Cuir i gcomparáid í leis an gcearnóg atá taobh léi.
    .done = Tá sí dorcha. Tá cearnóg gheal ar gach taobh di, mar athraíonn an dath ó chearnóg go cearnóg.

squares-in-a-line = Téann an tsaighead ó thaobh amháin den chlár go dtí an taobh eile. Cé mhéad cearnóg atá sa líne sin?
    .hint = Comhair na cearnóga geala agus na cearnóga dorcha, ó imeall go himeall.
    .done = Tá ocht gcearnóg sa líne: ceithre cinn gheala agus ceithre cinn dhorcha.

all-the-squares = Tá ocht líne mar sin ar an gclár. Cé mhéad cearnóg atá ann ar fad?
    .choice-1 = 16
    .choice-2 = 32
    .choice-3 = 64
    .choice-4 = 100
    .hint = Comhair ina n-ochtanna: 8, 16, 24, agus mar sin de.
    .done = Ocht líne, agus ocht gcearnóg i ngach líne: sin 64 cearnóg. Tá leath díobh geal, agus tá an leath eile dorcha.

four-corners = Tá ceithre chúinne ar an gclár. Brúigh ar an gcearnóg i ngach cúinne.
    .hint = Tagann dhá imeall le chéile ag cúinne.
    .done = Sin dhá chúinne gheala agus dhá chúinne dhorcha.

light-on-the-right = Tá tú i do shuí ag bun an chláir, taobh thiar de na píosaí bána. Brúigh ar an gcúinne atá in aice le do lámh dheas.
    .hint = Tá dhá chúinne ar do thaobh féin den chlár. Cé acu atá ar dheis?
    .done = Tá an cúinne sin geal. Sin mar a leagtar an clár i gcónaí: geal ar dheis!

from-the-black-side = Anois tá tú i do shuí taobh thiar de na píosaí dubha. Féach ar an gcúinne atá in aice le do lámh dheas. An bhfuil sé geal nó dorcha?
    .hint = Féach ar an gcearnóg faoin bpíosa, thíos ar dheis.
    .done = Geal ar dheis arís! Bíonn cúinne geal ar dheis ag gach imreoir.

across-the-table = Tá do chara ina shuí os do chomhair, taobh thiar de na píosaí bána. Brúigh ar an gcúinne atá in aice lena lámh dheas.
    .hint = Tá sé ag féachaint ort. Cuimhnigh: bíonn cúinne geal ar dheis aigesean freisin.
    .done = Tá a lámh dheas os comhair do láimhe clé. Tá an cúinne sin geal freisin.

wrong-way-round = Tá an clár seo leagtha i gceart. Ach cuir i gcás go bhfuil cúinne dorcha in aice le do lámh dheas ar chlár eile. Cad ba cheart duit a dhéanamh?
    .choice-1 = Tosú ag imirt
    .choice-2 = An clár a chasadh
    .choice-3 = Suí ar an taobh thall
    .hint = Cén dath ba cheart a bheith ar an gcúinne sin? An bhfuil an dath céanna ar an gcúinne ag do chara?
    .done = Cas an clár go dtí an chéad taobh eile, agus beidh cúinne geal ar dheis agat. Má théann tú go dtí an taobh thall, beidh cúinne dorcha ar dheis fós.
