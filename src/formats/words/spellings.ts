/** What shows a column in Latin letters to be in one language. */
export interface Spelling {
  /** Empty for a language that is only known so as not to be taken for another. */
  readonly tag: string
  /** Its letters beyond a to z. */
  readonly letters: string
  /** Found in its words, and seldom in the others'. */
  readonly typical: RegExp
  /** Its small words, and those that a first course teaches. */
  readonly words: ReadonlySet<string>
}

function spelling(tag: string, letters: string, typical: RegExp, words: string): Spelling {
  return { tag, letters, typical, words: new Set(words.split(/\s+/)) }
}

export const SPELLINGS: readonly Spelling[] = [
  spelling(
    'en',
    '',
    /th|wh|wr|^kn|gh(t|$)|[^aeiou]y$|[ae]y$|sh|ee|oo|ow|aw|ew$|ea[dfklmnprt]|oa[cdlrt]|tch|dge|ck|ing$|[^i]ed$|[^aeiou]ous$|ness$|ful$|less$|ive$|ate$|ize$|ure$|ic$|al$|tions?$|[aio]ke$|[bcdgkpt]le$|ou[nt]|([lnprsc]t|[lnr][dk]|ss|ll|[aeiou][dpt]|[aeiou][cdmnstv]e|[^aeiou]s|er)$/,
    `the a an to of and or in on at for with from by is are am be do have has not no yes it i you he she we they my
    your his her this what how up out off very can will one two three four five six seven nine ten hundred red blue
    black white orange purple pink cat dog bird horse pig hen duck rabbit mouse lion tiger elephant panda bear fox
    frog apple banana grape lemon egg milk rice water tea cake juice wine sugar fruit sun star rain wind cloud fire
    river lake sea hill mountain stone grass winter summer spring autumn time hour minute morning night hand arm leg
    eye nose face hair man woman child girl friend sister uncle aunt name house home table chair bed desk pen pencil
    paper bag ball car bus train plane class student doctor person people work word world go come get give make run
    walk talk drink write listen open close help like love want live find ask sit stand swim jump big small little
    long short old new young hot cold warm bad fast left first next hello please number color colour music game`,
  ),
  spelling(
    'fr',
    'àâæçéèêëîïôœùûüÿ',
    /[èêîûœë]|é[es]?$|^é|é.*(e|er)$|eau|[ae]ux$|oi[rsxe]|eu[rilv]|ou[cijpvx]|[ae]ill|(que|ette|ier|ais|aire|aine|ez|gne|ment|tion|ance|sse|[dtv]re|on|ir)$/,
    `le la les l un une des du de d au aux et est je j tu il elle nous vous ils se s ne pas qu que qui mon ma en à
    dans sur sous avec pour oui non bonjour bonsoir salut merci comment ça deux trois quatre cinq six sept huit neuf
    dix rouge bleu vert jaune blanc orange chat chien cheval vache lapin cochon souris poule canard pomme pain lait
    fromage vin beurre riz viande poulet fraise banane jus café lune ciel mer pluie neige vent fleur feu jour nuit
    matin an lundi mardi mercredi jeudi vendredi samedi dimanche main pied bras nez yeux dent jambe homme femme
    enfant ami fils table chaise lit porte stylo crayon sac voiture train rue ville jardin chambre cuisine aller
    manger parler aimer lire jouer habiter grand petit bon chaud froid`,
  ),
  spelling(
    'de',
    'äöüß',
    /[äöüß]|sch|tz|pf|[aeiou]h[lmnr]|cht|ck|^z[uwei]|ei[bcdfnst]|au[bcfgms]|(ung|keit|ich|ig|er|[lnr][dt]|[^aeiou]en|[aou]ch)$/,
    `der die das den dem ein eine und ist sind ich du er sie es wir ihr nicht mit von zu auf aus für in im wie was wo
    ja nein hallo danke bitte gut tag drei vier sechs elf rot blau gelb hund maus pferd kuh vogel hase tier brot
    wasser ei kaffee tee saft obst bier wurst banane sonne mond stern berg wald blume himmel winter sommer nacht
    abend woche montag dienstag freitag samstag sonntag hand arm auge nase mund mann frau kind junge freund vater
    mutter bruder tochter oma opa name fenster bett zimmer stift heft auto stadt land geld alt neu kalt warm lang`,
  ),
  spelling(
    'es',
    'áéíóúñü',
    /[ñ¿¡]|[óáéí]n$|í[ao]|^ll|ll[ao]s?$|[bcfhjmnprv]ue[^s]|ie[mnr][a-z]*[ao]$|j[ao]s?$|(dad|[ai]d[ao]|[ae]r[ao]|[aei]r|[aiou]z|os|[^aeiou]o)$/,
    `el la los las un una y es de del al en con por para que qué no sí yo tú él ella mi me se muy cómo hola adiós
    gracias buenos buenas favor uno dos tres cuatro cinco seis siete ocho nueve diez azul verde amarillo blanco negro
    perro gato vaca pájaro pez cerdo oso manzana pan leche agua queso huevo carne fruta naranja fresa café sol luna
    cielo mar flor árbol noche tarde hoy semana lunes martes miércoles jueves viernes sábado domingo mano pie cabeza
    boca hombre mujer amigo padre madre hermano hermana hijo familia casa mesa cama ventana libro lápiz coche calle
    ciudad escuela cocina comer beber hablar vivir tener hacer ser estar grande`,
  ),
  spelling(
    'it',
    'àèéìòù',
    /[ìòù]|tà$|zz|cch|cci|ggi|gli|zion|gn[ao]|sci|uo|[cg]i[aou]|(tt|ll|nn|ss|cc)[aoi]$|([aei]re|ore|one|ale|[^aeiou][io])$/,
    `il lo la i gli le l un uno una e è di del della da in con per che non sì io tu lui lei noi mi si come sono
    grazie prego buona due tre quattro cinque sei sette otto nove dieci blu verde bianco nero cane pesce topo mela
    pane latte acqua carne vino pasta pera caffè sole luna cielo neve albero notte sera mese lunedì sabato domenica
    mano piede testa naso amico padre madre bambino ragazzo casa tavolo sedia porta finestra libro matita strada
    cucina chiave grande piccolo caldo freddo`,
  ),
  spelling(
    'pt',
    'áàâãçéêíóôõú',
    /[ãõ]|[ln]h[aoe]|ç[aou]$|ê[sn]|ei[rjtx][aoe]|ou[rtc][ao]|(dade|[aeio]m|[aei]r|[ai]d[ao]|os|[^aeiou]o)$/,
    `o a os as um uma e é de do da dos no na em com por para que eu tu ele ela você meu se muito como olá oi sim
    obrigado obrigada bom boa tchau favor dois quatro cinco seis sete oito nove dez azul verde amarelo branco preto
    cachorro gato vaca cavalo pássaro porco rato água ovo carne arroz fruta laranja suco café sol lua céu mar chuva
    flor árvore dia noite tarde hoje semana feira sábado domingo pé boca amigo pai menino menina família casa mesa
    cama porta janela livro lápis caneta carro rua escola comer beber falar ter fazer ser estar grande pequeno`,
  ),
  spelling(
    'nl',
    'éëï',
    /ij|aa|uu|ee|oo|sch|oe[dfklmnprt]|ui[dksz]|ouw|^z[eiow]|(cht|er|[lnr][dt]|[^aeiou]en|je|heid|ing)$/,
    `de het een en is van ik jij hij wij niet met op ja nee dank dag drie vier zes negen tien wit hond kat vis vogel
    appel melk water zon man kind vriend vader zus hand tafel deur fiets stad klein`,
  ),
  // The Nordic languages.
  spelling(
    '',
    'åäöæøðþáéíóú',
    /[åøæðþ]|[hkst]j|^hv|kk|ck|aa|ii|uu|ää|yy|ä$|(nen|sk|er|[lnr][dt])$/,
    'en ett et och og att jag jeg er är hej tack takk hund katt hus bok bil barn mor far vatten vann ja nej tre fem',
  ),
  // Latin.
  spelling(
    '',
    'āēīōū',
    /[āēīōū]|([^o]us|um|ae|[^ao]is|[aeiu]x|[aei]re|tas|[^aeiou]io|eo)$/,
    'et est in ad non sed cum aqua terra puella puer pater mater via villa silva vita rosa luna amo homo',
  ),
  // Japanese in Latin letters, Indonesian, Swahili and others of plain syllables.
  spelling(
    '',
    'āēīōū',
    /k[aou]|[aeiou]ki|tsu|shi|[aeiou][wy][ao]|^y[au]|^m[bkntw]|ng[aeiou]n|([^aeiou]u|[aiu]h|[aeiu]ng|[aiu]k)$/,
    'dan yang di saya ini itu air rumah na ya wa ang mga desu',
  ),
]
