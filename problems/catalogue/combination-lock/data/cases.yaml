sample/1:
  description: >-
    Three clicks would do on a clean lock, but each such route begins with 010 or 009, and both jam.
    So turn the first wheel out of the way, and back again later: 100, 110, 120, 020, 029.
  input: start = "000", target = "029", jammed = ["010", "009"]
  answer: 5

sample/2:
  description: Turning up jams the lock at 4. Turning down passes 1 and 0, and jams it at 9.
  input: start = "2", target = "6", jammed = ["4", "9"]
  answer: -1

secret/01-already-open:
  description: The lock shows the target from the start.
  hint: How many clicks does an open lock need?
  input: start = "42", target = "42", jammed = []
  answer: 0

secret/02-open-but-fenced-in:
  description: No click is possible, and none is needed.
  hint: How many clicks does an open lock need?
  input: start = "7", target = "7", jammed = ["6", "8"]
  answer: 0

secret/03-open-on-four-wheels:
  description: The start is the target, and the jam is elsewhere.
  hint: How many clicks does an open lock need?
  input: start = "0000", target = "0000", jammed = ["8888"]
  answer: 0

secret/04-open-but-jammed:
  description: The start is the target, but it is jammed.
  hint: The first and the last code can be jammed too.
  input: start = "55", target = "55", jammed = ["55"]
  answer: -1

secret/05-start-is-jammed:
  description: The lock is stuck before the first click.
  hint: The first and the last code can be jammed too.
  input: start = "0", target = "1", jammed = ["0"]
  answer: -1

secret/06-start-is-jammed-among-others:
  description: The start is in the middle of the jammed codes.
  hint: The first and the last code can be jammed too.
  input: start = "314", target = "159", jammed = ["265", "314", "358"]
  answer: -1

secret/07-target-is-jammed:
  description: The target is one click away, and jammed.
  hint: The first and the last code can be jammed too.
  input: start = "0", target = "1", jammed = ["1"]
  answer: -1

secret/08-far-target-is-jammed:
  description: The target can be approached from all sides, but is jammed.
  hint: The first and the last code can be jammed too.
  input: start = "12", target = "67", jammed = ["30", "67"]
  answer: -1

secret/09-one-click-up:
  description: One wheel, one click up.
  hint: Count clicks, not codes.
  input: start = "3", target = "4", jammed = []
  answer: 1

secret/10-one-click-down:
  description: One wheel, one click down.
  hint: A wheel turns both ways.
  input: start = "4", target = "3", jammed = []
  answer: 1

secret/11-nine-to-zero:
  description: One click up, past 9.
  hint: The digits go round, in both directions.
  input: start = "9", target = "0", jammed = []
  answer: 1

secret/12-zero-to-nine:
  description: One click down, past 0.
  hint: In most languages, the remainder of a negative number is negative.
  input: start = "0", target = "9", jammed = []
  answer: 1

secret/13-long-way-round:
  description: The short way is jammed.
  hint: A best route may have to turn a wheel away from its target.
  input: start = "0", target = "2", jammed = ["1"]
  answer: 8

secret/14-no-carry:
  description: As numbers these are neighbours, but two wheels must turn.
  hint: Turning one wheel never moves another.
  input: start = "09", target = "10", jammed = []
  answer: 2

secret/15-no-borrow:
  description: The last wheel goes down past 0, and the others stay.
  hint: Turning one wheel never moves another.
  input: start = "100", target = "109", jammed = []
  answer: 1

secret/16-leading-zeros:
  description: Small codes, where one of the two direct routes is jammed.
  hint: A code keeps its leading zeros.
  input: start = "0010", target = "0001", jammed = ["0011"]
  answer: 2

secret/17-every-wheel-wraps:
  description: Each of four wheels passes between 9 and 0.
  hint: The digits go round, in both directions.
  input: start = "9090", target = "0909", jammed = []
  answer: 4

secret/18-step-aside:
  description: A wheel that is right already must turn, and turn back.
  hint: A best route may have to turn a wheel away from its target.
  input: start = "00", target = "02", jammed = ["01"]
  answer: 4

secret/19-order-of-wheels-matters:
  description: Only turning the second wheel first is direct.
  hint: Try every wheel from every code.
  input: start = "00", target = "11", jammed = ["10"]
  answer: 2

secret/20-start-fenced-in:
  description: Every first click jams the lock.
  hint: What do you return when the queue runs out?
  input: start = "00", target = "55", jammed = ["10", "90", "01", "09"]
  answer: -1

secret/21-gate-on-the-far-side:
  description: The target can only be reached from behind.
  hint: A best route may have to turn a wheel away from its target.
  input: start = "000", target = "200", jammed = ["100", "210", "290", "201", "209"]
  answer: 8

secret/22-two-walls:
  description: The first wheel can pass neither 0 nor 5.
  hint: What do you return when the queue runs out?
  input: |
    start = "20",
    target = "70",
    jammed = ["00", "01", "02", "03", "04", "05", "06", "07", "08", "09", "50", "51", "52", "53",
      "54", "55", "56", "57", "58", "59"]
  answer: -1

secret/23-two-walls-and-a-gap:
  description: One gap lets the first wheel pass 0.
  hint: A best route may have to turn a wheel away from its target.
  input: |
    start = "20",
    target = "70",
    jammed = ["00", "01", "02", "03", "04", "06", "07", "08", "09", "50", "51", "52", "53", "54",
      "55", "56", "57", "58", "59"]
  answer: 15

secret/24-diagonal-walls:
  description: Only turning two wheels at once could cross these jams.
  hint: A click turns exactly one wheel.
  input: |
    start = "02",
    target = "07",
    jammed = ["00", "05", "11", "16", "22", "27", "33", "38", "44", "49", "55", "50", "66", "61",
      "77", "72", "88", "83", "99", "94"]
  answer: -1

secret/25-winding-route:
  description: The jams leave one long, winding route.
  hint: Jams can make a route far longer than five clicks a wheel.
  input: |
    start = "00",
    target = "84",
    jammed = ["09", "10", "11", "12", "13", "14", "15", "16", "17", "19", "29", "31", "32", "33",
      "34", "35", "36", "37", "38", "39", "49", "50", "51", "52", "53", "54", "55", "56", "57",
      "59", "69", "71", "72", "73", "74", "75", "76", "77", "78", "79", "89", "90", "91", "92",
      "93", "94", "95", "96", "97", "98", "99"]
  answer: 44

secret/26-farthest-code:
  description: Every other code is nearer than the target.
  hint: Mark a code when it joins the queue, and keep the marks in a set or an array.
  input: start = "0000", target = "5555", jammed = []
  answer: 20

secret/27-target-fenced-in:
  description: Nearly all 10,000 codes must be searched in vain.
  hint: Mark a code when it joins the queue, and keep the marks in a set or an array.
  input: |
    start = "1234",
    target = "6789",
    jammed = ["7789", "5789", "6889", "6689", "6799", "6779", "6780", "6788"]
  answer: -1

secret/28-most-jams:
  description: The first wheel can never show 5, so it goes the long way round.
  hint: How long does it take you to test whether a code is jammed?
  make: ("4000", "6000", [str(code) for code in range(5000, 6000)])
  answer: 8

secret/29-very-long-route:
  description: Three wheels, with every code jammed but those of one long route.
  hint: Do not cap the number of clicks.
  input: |
    start = "000",
    target = "534",
    jammed = ["002","003","004","007","008","009","010","013","015","017","021","022","025","028","029","030","033","034","036","037","038","039","040","041","044","047","048","049","050","051","052","055","056","057","058","059","060","063","064","065","066","067","068","071","073","074","075","076","077","078","081","083","086","087","088","089","090","091","094","095","096","097","098","099","100","101","102","104","106","107","108","109","111","112","115","116","119","121","122","123","124","125","126","128","129","130","131","132","133","134","135","136","137","138","139","140","141","142","143","144","145","146","147","148","149","150","151","152","153","154","155","156","157","158","159","160","161","162","163","166","167","170","171","172","174","176","177","178","179","181","182","185","186","187","188","189","192","193","194","196","197","198","199","201","202","205","206","207","211","212","213","214","215","216","217","218","219","220","221","222","223","224","225","226","227","228","229","230","231","233","234","235","236","237","238","239","240","241","244","245","246","247","248","249","250","251","252","255","256","257","258","259","260","261","262","263","265","266","267","269","270","271","274","276","277","279","280","283","284","285","286","287","288","289","290","292","293","296","297","298","299","300","303","304","305","306","309","310","312","313","314","315","316","317","318","319","320","322","323","324","325","326","327","328","329","330","331","334","335","336","337","338","339","340","341","342","343","344","345","346","347","348","349","350","351","352","353","354","355","356","357","358","359","360","361","362","363","364","365","366","367","368","369","370","371","372","373","376","377","379","380","381","382","385","387","389","390","391","392","393","394","395","398","399","400","401","403","405","406","407","408","409","410","411","412","413","414","419","420","423","424","425","426","427","430","431","432","434","435","436","437","438","439","440","441","442","444","445","446","447","448","449","450","451","452","454","455","456","457","458","459","460","461","462","463","464","465","466","467","468","469","470","471","472","474","475","478","480","481","482","484","485","487","490","493","496","497","498","499","500","501","502","505","506","509","510","511","512","513","514","516","517","518","520","521","524","528","530","532","533","535","536","537","538","539","540","543","546","547","548","549","550","551","554","555","556","557","558","559","561","562","563","564","565","566","567","568","569","571","574","575","576","578","580","583","584","585","586","587","588","589","590","592","594","597","600","603","604","605","606","608","609","611","613","615","616","617","618","622","625","626","628","629","630","632","633","634","638","639","640","641","642","643","644","646","647","648","649","650","651","652","653","654","655","656","657","658","661","662","663","664","665","666","667","668","670","671","672","673","674","675","676","679","681","682","683","684","685","686","687","689","691","692","695","698","700","702","703","704","705","706","707","708","709","710","711","713","716","717","718","719","720","721","723","724","726","727","728","729","730","731","732","735","736","737","738","739","740","741","743","745","748","749","750","751","754","757","760","761","762","763","764","765","766","767","769","771","774","775","777","778","781","782","784","785","789","790","793","796","797","798","799","801","803","806","809","812","813","814","815","816","817","818","819","820","823","824","826","827","828","829","830","831","832","834","835","836","837","838","839","840","843","845","846","848","849","852","854","856","858","859","861","862","864","867","869","870","873","875","877","878","880","882","885","886","887","888","891","893","894","896","898","899","900","901","903","905","906","907","910","911","913","914","915","916","917","918","921","922","924","926","927","928","929","932","934","936","937","938","939","940","941","942","943","945","947","948","949","950","951","952","953","955","958","959","962","964","965","966","967","969","970","971","972","975","976","977","979","980","982","983","984","987","992","995","998","999"]
  answer: 292

secret/30-target-is-jammed-on-four-wheels:
  description: The only jammed code is the target.
  hint: The first and the last code can be jammed too.
  input: start = "2024", target = "2135", jammed = ["2135"]
  answer: -1

secret/31-target-is-jammed-past-zero:
  description: The way down to the target is free, but the target is not.
  hint: The first and the last code can be jammed too.
  input: start = "0", target = "8", jammed = ["4", "8"]
  answer: -1

secret/32-open-on-three-wheels:
  description: The start is the target, with jams beside it.
  hint: How many clicks does an open lock need?
  input: start = "909", target = "909", jammed = ["900", "009"]
  answer: 0

secret/33-scattered-jams-long-detour:
  description: Scattered jams turn six clicks into sixteen.
  hint: A best route may have to turn a wheel away from its target.
  input: |
    start = "30",
    target = "92",
    jammed = ["78", "35", "05", "67", "20", "39", "68", "33", "91", "70", "66", "75", "38", "44",
      "73", "82", "31", "28", "62", "87", "26", "00", "45", "08", "50", "42", "10", "03", "52",
      "46", "79", "94", "19", "13", "02", "64"]
  answer: 16

secret/34-one-click-among-many-jams:
  description: The target is one click away, among hundreds of jammed codes.
  hint: Count clicks, not codes.
  input: |
    start = "578",
    target = "579",
    jammed = ["096", "889", "225", "078", "782", "678", "570", "081", "527", "849", "760", "538",
      "044", "362", "039", "419", "234", "048", "201", "449", "608", "344", "034", "833", "227",
      "673", "361", "129", "310", "759", "569", "568", "614", "645", "783", "717", "753", "330",
      "237", "062", "490", "479", "935", "806", "235", "187", "299", "095", "500", "205", "751",
      "835", "183", "366", "377", "606", "155", "908", "925", "049", "686", "170", "900", "692",
      "604", "955", "437", "141", "152", "777", "068", "589", "837", "054", "896", "699", "994",
      "311", "668", "488", "755", "439", "404", "064", "283", "911", "886", "980", "126", "326",
      "022", "813", "359", "429", "268", "814", "262", "328", "616", "248", "091", "768", "374",
      "352", "861", "907", "737", "395", "195", "853", "194", "465", "204", "798", "897", "532",
      "193", "356", "168", "879", "818", "725", "903", "057", "801", "939", "261", "218", "873",
      "609", "962", "866", "251", "109", "099", "451", "888", "304", "871", "789", "432", "940",
      "953", "556", "134", "348", "158", "323", "671", "255", "563", "321", "679", "825", "496",
      "196", "416", "350", "113", "780", "466", "761", "817", "280", "478", "507", "885", "822",
      "567", "971", "272", "276", "422", "210", "053", "354", "130", "959", "543", "811", "206",
      "963", "452", "991", "481", "918", "309", "512", "874", "669", "593", "216", "421", "393",
      "132", "824", "986", "687", "314", "301", "681", "461", "336", "979", "815", "574", "026",
      "459", "661", "066", "291", "349", "718", "784", "992", "819", "090", "613", "816", "731",
      "525", "950", "785", "557", "883", "836", "365", "931", "145", "793", "762", "071", "011",
      "834", "125", "882", "098", "467", "123", "628", "665", "188", "305", "013", "397", "137",
      "436", "740", "244", "966", "536", "558", "142", "434", "198", "653", "952", "592", "909",
      "758", "854", "893", "339", "271", "343", "520", "147", "166", "576", "553", "913", "444",
      "713", "322", "401", "516", "938", "542", "076", "792", "703", "335", "577", "832", "720"]
  answer: 1

secret/35-cut-off-by-scattered-jams:
  description: About half of all codes are jammed, and no route is left.
  hint: What do you return when the queue runs out?
  input: |
    start = "971",
    target = "031",
    jammed = ["225","241","680","970","869","055","667","544","978","228","988","822","474","734","750","479","256","651","034","239","736","037","458","150","885","610","367","940","169","002","114","764","183","574","259","163","124","393","168","198","364","244","227","555","091","035","921","165","226","671","748","385","484","618","045","156","697","596","160","064","553","476","056","445","048","953","993","471","621","073","611","466","627","449","856","511","976","926","949","693","515","700","687","214","526","801","637","255","036","547","847","432","984","519","901","620","853","685","347","500","705","149","584","865","726","841","759","738","099","081","374","556","831","140","462","542","776","809","152","127","207","281","897","573","887","071","412","329","277","411","565","807","721","817","270","362","104","513","275","090","981","008","455","581","561","779","208","516","777","961","508","507","639","877","469","609","937","791","023","193","557","463","110","372","964","661","659","825","315","343","222","246","605","054","908","233","177","305","923","358","678","052","446","428","630","930","481","788","016","972","742","302","460","070","636","905","946","407","321","365","263","291","747","895","880","617","965","539","173","761","641","024","851","307","808","706","816","783","509","219","482","522","448","870","925","640","594","811","815","047","702","730","167","800","830","751","602","264","058","250","051","068","220","171","843","657","074","026","686","997","033","166","933","409","505","313","840","642","986","132","562","712","765","334","999","725","267","752","010","057","833","151","567","892","794","094","876","554","804","681","852","209","014","871","382","126","743","340","862","597","133","000","332","762","834","251","945","346","095","268","196","310","325","122","005","638","836","200","600","861","520","402","371","746","701","136","909","491","413","135","040","915","635","688","355","881","512","386","261","650","590","538","191","551","012","798","914","139","363","552","998","295","102","518","716","350","837","018","394","438","733","400","545","864","910","235","773","470","838","314","928","418","007","420","303","968","353","289","858","062","872","845","344","022","625","300","087","097","164","271","410","672","333","252","213","818","148","534","487","003","656","580","504","285","771","991","603","130","724","465","523","719","223","495","327","485","439","067","813","612","535","668","619","616","546","854","184","354","265","653","378","708","063","778","092","457","433","677","192","101","430","996","632","324","615","427","498","082","975","938","560","006","903","434","467","916","144","819","919","593","606","293","595","812","527","288","345","202","936","015","888","231","416","245","844","272","995","376","216","197","084","027","414","962","754","691","366","920","279","601","586","896","780","646","503","021","286","066","760","387","146"]
  answer: -1

secret/36-most-wheels:
  description: Tens of thousands of codes are nearer than the target.
  hint: Mark a code when it joins the queue, and keep the marks in a set or an array.
  input: start = "27053", target = "95271", jammed = []
  answer: 11

secret/37-most-wheels-and-jams:
  description: The last of five wheels can never show 0, so it goes the long way round.
  hint: How long does it take you to test whether a code is jammed?
  make: ("44449", "44441", [f"{code:04}0" for code in range(MOST_JAMMED)])
  answer: 8
