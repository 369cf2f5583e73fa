import type { Phrasebook } from '../../../formats/phrase.ts'
import { common } from '../../i18n/common.ts'

export const text = {
  goal: [
    'Choose two matching tiles. If a line can join them with no more than two turns, both vanish. Clear the board to win!',
    '点选两张相同的牌，只要连线拐弯不超过两次，就能消除。全部消完即可过关！',
    '點選兩張相同的牌，只要連線轉彎不超過兩次，就能消除。全部消完即可過關！',
  ],
  marks: {
    name: ['Marks of the seasons', '四季机关', '四季機關'],
    note: [
      'Some boards carry these. A tile with a mark still pairs with any tile of its kind.',
      '有些牌面上会遇到它们。带记号的牌，照样和同样的牌配对。',
      '有些牌面上會遇到它們。帶記號的牌，照樣和同樣的牌配對。',
    ],
  },
  goals: {
    name: ['Goals', '过关目标', '過關目標'],
    note: [
      'A board with goals is won as soon as all are met, even with tiles left.',
      '有目标的牌面，目标全部达成就过关，不必把牌消完。',
      '有目標的牌面，目標全部達成就過關，不必把牌消完。',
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
    note: ['The line may go round a corner.', '连线可以在空格处拐弯。', '連線可以在空格處轉彎。'],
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
      'In Classic, every pair earns a point and a few more seconds. When time runs out, the game ends. The higher the level, the faster the clock.',
      '经典模式中，每消一对得一分，还能加几秒。时间用完，游戏结束。关卡越高，时间走得越快。',
      '經典模式中，每消一對得一分，還能加幾秒。時間用完，遊戲結束。關卡越高，時間走得越快。',
    ],
  },
  hints: {
    name: common.hints,
    note: [
      'Can’t spot a pair? A hint shows you one, with its path. You earn a hint for every level you clear.',
      '找不到了？提示会标出一对牌和它们的连线。每过一关，奖励一次提示。',
      '找不到了？提示會標出一對牌和它們的連線。每過一關，獎勵一次提示。',
    ],
  },
  shuffles: {
    name: common.shuffles,
    note: [
      'A reshuffle mixes the remaining tiles into a board that can always be cleared. You earn one for every level, too.',
      '把剩下的牌重新排列，洗过之后一定有解。每过一关，也奖励一次洗牌。',
      '把剩下的牌重新排列，洗過之後一定有解。每過一關，也獎勵一次洗牌。',
    ],
  },
  deadBoards: {
    name: ['Dead boards', '死局', '死局'],
    note: [
      'If no pair can link, the clock stops and you are offered a reshuffle. With none left the game ends, so keep one in hand!',
      '无牌可连时，计时会暂停，你可以洗牌继续。洗牌用完就只能结束了，记得留一次！',
      '無牌可連時，計時會暫停，你可以洗牌繼續。洗牌用完就只能結束了，記得留一次！',
    ],
  },
  games: [
    'Every move is saved. Start another game, and this one waits for you on the home screen.',
    '每一步都会自动保存。另开一局也不要紧，没玩完的在主页等着你。',
    '每一步都會自動儲存。另開一局也不要緊，沒玩完的在首頁等著你。',
  ],
  players: [
    'Sharing this device? Add players in Settings, and each keeps their own games and stars.',
    '几个人共用一台设备？在设置里添加玩家，各有各的存档和星星。',
    '幾個人共用一台裝置？在設定裡新增玩家，各有各的存檔和星星。',
  ],
  review: [
    'After any board, step through it to see which pairs were open, and which move lost the game.',
    '每局结束后都能逐步回看：哪些牌当时能连，又是哪一步走错了。',
    '每局結束後都能逐步回看：哪些牌當時能連，又是哪一步走錯了。',
  ],
  keys: {
    name: ['Keys', '键盘操作', '鍵盤操作'],
    space: ['Space', '空格', '空白鍵'],
    move: ['Move', '移动', '移動'],
    choose: ['Choose', '选牌', '選牌'],
    undo: ['Undo, redo', '撤销、重做', '復原、重做'],
    kind: [
      'Show all of a kind, when untimed (or right-click, or long press)',
      '不计时的模式里标出同类牌（也可右键或长按）',
      '不計時的模式裡標出同類牌（也可右鍵或長按）',
    ],
    jump: [
      'Next tile of a kind (with screen-reader assist)',
      '跳到下一张同类牌（需开启读屏辅助）',
      '跳到下一張同類牌（需開啟報讀輔助）',
    ],
    advice: ['Advice (in Relax and Custom)', '锦囊（休闲、自定义）', '錦囊（休閒、自訂）'],
    rescue: ['Rewind, watch the solution (in Advice)', '退回、看解法（锦囊中）', '退回、看解法（錦囊中）'],
    zoom: ['Zoom a large board', '缩放大牌面', '縮放大牌面'],
    menus: ['Music, full screen (in menus)', '音乐、全屏（菜单中）', '音樂、全螢幕（選單中）'],
  },
} satisfies Phrasebook
