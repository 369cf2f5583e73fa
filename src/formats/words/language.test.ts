import { expect, test } from 'vitest'
import { pictureSide } from '../../game/word-list.ts'
import { guessLanguages, PINYIN, SIDE_LANGUAGES } from './language.ts'

const rows = (fronts, backs = '') =>
  fronts.split(',').map((front, at) => [front, backs.split(',')[at] ?? `${at}`])

test.each([
  ['fr', 'chat,chien,maison,pain,table,orange'],
  ['fr', 'la grenouille,un ordinateur,l’hôpital,se promener,le quartier'],
  ['fr', 'fenêtre,boulangerie,oiseau,chaussure,écrire,voyage,bibliothèque,heureux'],
  ['de', 'Hund,Katze,Haus,Hand,Winter,Buch'],
  ['de', 'die Rechnung,der Bahnhof,einkaufen,gemütlich'],
  ['es', 'perro,gato,casa,mesa,libro,agua'],
  ['es', 'el ayuntamiento,la canción,pequeño,trabajar,la tienda'],
  ['it', 'cane,gatto,casa,libro,acqua,formaggio'],
  ['it', 'la stazione,il biglietto,viaggiare,la città'],
  ['pt', 'cão,gato,casa,livro,água,coelho'],
  ['pt', 'a estação,o dinheiro,trabalhar,a viagem'],
  ['en', 'one,two,three,four'],
  [
    'en',
    'to borrow,library,weather,expensive,neighbour,café au lait,kitchen,umbrella,ticket,to arrive,heavy,honest,a fence,bridge,cheap,proud,shelf,towel,knife,spoon,roof',
  ],
  ['nl', 'hond,kat,huis,boek,kaas,school'],
  ['ru', 'кошка,собака,дом,вода'],
  ['uk', 'кіт,собака,дім,вода'],
  ['ko', '고양이,개,집,물'],
  ['ja', '猫,犬,食べる,学校,水'],
  ['ja', '駅,学校,電気,先生'],
  ['zh', '猫,狗,学校,T恤'],
  ['zh', '貓,語言,學校,謝謝'],
  [PINYIN, 'māo,gǒu,xuéxiào,nǚ ér,yìdiǎnr'],
  [PINYIN, 'mao1,gou3,nv3,xue2xiao4'],
  ['', '7×8,3 + 4,2x = 6,12'],
  ['', '🐱,🐶,🏠'],
  ['', 'H2O,NaCl,CO2,Fe'],
  ['', 'taxi,hotel,radio,piano'],
  ['', 'cat,собака,집,水'],
  ['', 'kot,pies,książka,dom,woda,szkoła'],
  ['', 'con mèo,con chó,nhà,nước'],
  ['', 'kedi,köpek,ev,su,kitap,ağaç'],
  ['', 'hund,katt,äpple,bröd,sjö,två'],
  ['', 'neko,inu,mizu,sakana,yama,tsuki'],
  ['', 'puella,dominus,bellum,aqua,rex,amare'],
  ['', 'kucing,anjing,rumah,buku,makan'],
])('%j is the language of %s', (tag, column) => {
  expect(guessLanguages(rows(column))).toEqual([tag, ''])
  expect(SIDE_LANGUAGES.has(tag)).toBe(true)
})

test.each([
  ['山,学校,先生', 'やま,がっこう,せんせい', ['ja', 'ja']],
  ['你好,谢谢,再见', 'こんにちは,ありがとう,さようなら', ['zh', 'ja']],
  ['山,水,人', 'shan,shui,ren', ['zh', PINYIN]],
  ['男,大,猫', 'man,big,cat', ['zh', 'en']],
])('%s beside %s', (fronts, backs, expected) => {
  expect(guessLanguages(rows(fronts, backs))).toEqual(expected)
})

test('a picture has no language, whatever its label', () => {
  const entries = ['cat', 'dog', 'horse'].map((word) => [pictureSide(word, word), word])
  expect(guessLanguages(entries)).toEqual(['', 'en'])
})
