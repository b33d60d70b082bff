// Practise, and trying a hand in a lobby.

export default {
  "practise.title": "练习",
  "practise.try": "试玩一手",
  "practise.ask": "哪种打法最好？",
  "practise.verdict.best": "手牌为 {total} 时{move}是最佳打法",
  "practise.verdict.level": "手牌为 {total} 时{move}同样好",
  "practise.verdict.charted": "手牌为 {total} 时{move}符合策略表",
  "practise.verdict.wrong": "手牌为 {total} 时{move}不是最佳打法",
  "practise.against.double": "只拿一张牌，不值得加倍下注：{move}",
  "practise.against.split": "这个对子不拆开更好：{move}",
  "practise.against.surrender": "平均来说，打下去损失不到一半：{move}",
  "practise.back": "这手牌你之前打错过",
  "practise.will_return": "这手牌还会再出现。",
  "practise.once_more": "这次对了，之后会再考一次。",
  "practise.learnt": "连对两次，这手牌你学会了。",
  "practise.tally": "{made} 次对 {right} 次",
  "practise.to_return": "{hands} 手待重练",
  "practise.next": "下一手",
  "practise.retry": "重试",
  "practise.password": "服务器密码",
  "practise.chart_note": "适用于游戏之夜的规则和满牌靴，顶部是庄家的明牌。",
};
