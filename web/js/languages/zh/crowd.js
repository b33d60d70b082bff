export default {
  "crowd.have_bet": "人已下注（共 {of} 人）",
  "crowd.staked": "共下注 {amount:money}",
  "crowd.other_hands": "另有 {count} 人是其他牌",
  "crowd.room_takes": "全场赢走 {amount:money}",
  "crowd.neighbours": "紧挨着你的名次",
  "crowd.find_anyone": "这里只列出一部分人。输入名字可查找任何人。",
  "crowd.many_found": "有 {count} 人的名字包含这些字，请再多输入一些。",
  "crowd.find_to_move": "查找要换队的人",
  "crowd.first_rows": "只列出前 {count} 人。账本的下载文件包含所有人。",
  "crowd.names_and_many": "{first}、{second} 和其他许多人",
  "crowd.and_many": "还有许多人",
  "crowd.not_drawn": "大型派对会抽签选出最多 30 个浏览器参与洗牌，你的浏览器不在其中。",
};
