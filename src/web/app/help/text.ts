import type { Phrasebook } from '../../../formats/phrase.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'

export const text = {
  goal: [
    'Choose two matching tiles. If a line can join them in two turns or fewer, both vanish. Clear the board to win!',
    '点两张相同的牌，连线不超过两个弯，就能消去。全部连完，就过关啦！',
    '點兩張相同的牌，連線不超過兩個彎，就能消去。全部連完，就過關啦！',
  ],
  marks: {
    name: ['Marks of the seasons', '四季机关', '四季機關'],
    note: [
      'You will meet these in the Journey and Relax. A marked tile still pairs with any tile that has its picture.',
      '节气之旅和休闲里会遇到它们。带机关的牌，只要牌面相同，照样能配对。',
      '節氣之旅和休閒裡會遇到它們。帶機關的牌，只要牌面相同，照樣能配對。',
    ],
  },
  goals: {
    name: ['Goals', '过关目标', '過關目標'],
    note: [
      'Meet every goal and the board is won, even with tiles left.',
      '有些关另有目标，做到了就过关，不必把牌连完。',
      '有些關另有目標，做到了就過關，不必把牌連完。',
    ],
  },
  links: ['Ways to link', '怎样才能连', '怎樣才能連'],
  straight: {
    name: ['Straight', '直线相连', '直線相連'],
    note: [
      'Side by side, or with nothing in between.',
      '紧挨着，或中间没有阻挡。',
      '緊鄰著，或中間沒有阻擋。',
    ],
    picture: [
      'Two matching tiles in one row, joined by a straight line across two empty spaces.',
      '两张相同的牌在同一行，一条直线穿过两个空格把它们连起来。',
      '兩張相同的牌在同一橫排，一條直線穿過兩個空格把它們連起來。',
    ],
  },
  oneTurn: {
    name: ['One turn', '拐一个弯', '轉一個彎'],
    note: ['The line may go round a corner.', '遇到空格，可以拐个弯。', '遇到空格，可以轉個彎。'],
    picture: [
      'A line goes right from one tile, then down to its twin, like the letter L.',
      '连线从一张牌向右，再向下连到相同的牌，形如字母 L。',
      '連線從一張牌向右，再向下連到相同的牌，形如字母 L。',
    ],
  },
  twoTurns: {
    name: ['Two turns', '拐两个弯', '轉兩個彎'],
    note: ['The line may turn twice, but no more.', '最多只能拐两次。', '最多只能轉兩次。'],
    picture: [
      'A line goes right, down and right again between other tiles, like the letter Z.',
      '连线在其他牌之间向右、向下、再向右，形如字母 Z。',
      '連線在其他牌之間向右、向下、再向右，形如字母 Z。',
    ],
  },
  outside: {
    name: ['Around the outside', '从外面绕', '從外面繞'],
    note: ['The way round the edge is always open.', '棋盘外的一圈也能走。', '棋盤外的一圈也能走。'],
    picture: [
      'A line leaves the top of the board, passes over two tiles and comes back down to the matching tile.',
      '连线从棋盘上方绕出，越过两张牌，再向下连到相同的牌。',
      '連線從棋盤上方繞出，越過兩張牌，再向下連到相同的牌。',
    ],
  },
  blocked: {
    name: ['Blocked', '连不上', '連不上'],
    note: [
      'Three turns are too many. Clear the tiles in the way first.',
      '要拐三个弯就不行了，先消掉挡路的牌吧。',
      '要轉三個彎就不行了，先消掉擋路的牌吧。',
    ],
    picture: [
      'Two matching tiles do not link: the way between them is crossed out at its third turn.',
      '两张相同的牌连不上：路线在第三个拐弯处被打了叉。',
      '兩張相同的牌連不上：路線在第三個轉彎處被打了叉。',
    ],
  },
  time: {
    name: common.time,
    note: [
      'In Classic, every pair earns a point and a few more seconds, and the clock quickens level by level. Rather not hurry? Try Relax.',
      '“经典”里每连一对得一分，还能添几秒。越往后，时间走得越快。不想赶时间，就玩“休闲”。',
      '「經典」裡每連一對得一分，還能添幾秒。越往後，時間走得越快。不想趕時間，就玩「休閒」。',
    ],
  },
  hints: {
    name: common.hints,
    note: [
      'Can’t spot a pair? A hint shows you one, and the way between them. In Classic, each level cleared earns you another.',
      '找不到了？提示会指出一对牌，连怎么走都画给你看。“经典”里每过一关，多得一次。',
      '找不到了？提示會指出一對牌，連怎麼走都畫給你看。「經典」裡每過一關，多得一次。',
    ],
  },
  shuffles: {
    name: common.shuffles,
    note: [
      'A reshuffle mixes the tiles that are left, and always leaves a way to win. Classic gives you one for each level, too.',
      '把剩下的牌重新摆过，洗完一定有解。“经典”里每过一关，也多得一次。',
      '把剩下的牌重新擺過，洗完一定有解。「經典」裡每過一關，也多得一次。',
    ],
  },
  deadBoards: {
    name: ['No links left', '没牌可连', '沒牌可連'],
    note: [
      'The clock stops, and a reshuffle gets you going again. Without one the game ends, so keep one in hand!',
      '时间会停下，洗一洗牌就能接着玩。洗牌用完就只能结束了，记得留一次！',
      '時間會停下，洗一洗牌就能接著玩。洗牌用完就只能結束了，記得留一次！',
    ],
  },
  doors: {
    name: ['Where to begin', '从哪儿玩起', '從哪裡玩起'],
    note: [
      'The red button on the home screen takes you straight to a board. Arcade shares Classic’s door, Endgames shares the Daily’s, and Custom is under More.',
      '点主页的红色按钮，马上就能玩。“闯关”在“经典”里，“残局”在“每日一局”里，“自定义”在“更多”里。',
      '點首頁的紅色按鈕，馬上就能玩。「闖關」在「經典」裡，「殘局」在「每日一局」裡，「自訂」在「更多」裡。',
    ],
  },
  album: {
    name: titles.album,
    note: [
      'Clear a shape, and its painting goes into your album. Beat a rival, finish a season or an Endgame grade, or clear the Daily for days on end, and you earn a seal. The hero board and statistics are there too.',
      '连完一个图形，画册里就多一幅小画。赢一位对手、走完一季、解完一个段位的残局、连着几天过每日一局，都能得一方印。英雄榜和统计也在画册里。',
      '連完一個圖形，畫冊裡就多一幅小畫。贏一位對手、走完一季、解完一個段位的殘局、連著幾天過每日一局，都能得一方印。英雄榜和統計也在畫冊裡。',
    ],
  },
  tiles: {
    name: ['Tiles', '牌面', '牌面'],
    note: [
      'In the Journey and Relax, the tiles change with the seasons. Settings has other sets, and can make tiles of your own photos.',
      '节气之旅和休闲里，牌面随四季更换。想换一套，或用自己的照片，就去设置里选。',
      '節氣之旅和休閒裡，牌面隨四季更換。想換一套，或用自己的照片，就去設定裡選。',
    ],
  },
  games: {
    name: titles.games,
    note: [
      'Every move is saved. Start another game, and this one waits for you on the home screen.',
      '每一步都会自动保存。另开一局也不要紧，没玩完的在主页等着你。',
      '每一步都會自動儲存。另開一局也不要緊，沒玩完的在首頁等著你。',
    ],
  },
  players: {
    name: titles.players,
    note: [
      'Sharing this device? Add players in Settings, and each keeps their own games and album.',
      '几个人共用一台设备？在设置里添加玩家，各有各的存档和画册。',
      '幾個人共用一台裝置？在設定裡新增玩家，各有各的存檔和畫冊。',
    ],
  },
  review: {
    name: titles.review,
    note: [
      'After a board, step back through it to see which pairs you could have linked, and where it went wrong.',
      '一局结束，可以一步步回看：当时哪些牌能连，又是哪一步走错了。',
      '一局結束，可以一步步回看：當時哪些牌能連，又是哪一步走錯了。',
    ],
  },
  keys: {
    name: ['Keys', '键盘操作', '鍵盤操作'],
    space: ['Space', '空格', '空白鍵'],
    move: ['Move', '移动', '移動'],
    choose: ['Choose', '选牌', '選牌'],
    undo: ['Undo, redo', '撤销、重做', '復原、重做'],
    kind: [
      'Show matching tiles, if there is no clock (or right-click, or hold)',
      '不计时的时候，标出相同的牌（也可右键或长按）',
      '不計時的時候，標出相同的牌（也可右鍵或長按）',
    ],
    jump: [
      'Next matching tile (with screen-reader assist)',
      '跳到下一张相同的牌（需开启读屏辅助）',
      '跳到下一張相同的牌（需開啟報讀輔助）',
    ],
    advice: ['Advice (in Relax and Custom)', '锦囊（休闲、自定义）', '錦囊（休閒、自訂）'],
    rescue: ['Rewind, watch the solution (in Advice)', '退回、看解法（锦囊中）', '退回、看解法（錦囊中）'],
    zoom: ['Zoom a large board', '缩放大棋盘', '縮放大棋盤'],
    menus: ['Music, full screen (in menus)', '音乐、全屏（菜单中）', '音樂、全螢幕（選單中）'],
  },
} satisfies Phrasebook
