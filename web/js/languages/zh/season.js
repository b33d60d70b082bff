export default {
  "season.earlier": "第 {number} 赛季",
  "season.current": "第 {number} 赛季（当前）",
  "season.progress": "已进行 {count} 场比赛。",
  "season.none_yet": "本赛季还没有结束的比赛。",
  "season.none": "该赛季没有结束的比赛。",
  "season.points": "积分：{places}，其他名次 {rest} 分。积分相同时比夺冠次数。",
  "season.points_for": "{place:ordinal} {points} 分",
  "season.ask_new": "开始新赛季？所有人的积分归零。本赛季的积分榜会保留，但不再更新。",
};
