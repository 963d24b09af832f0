package teams

var Team = team
var TeamCount = teamCount
var TeamWins = teamWins
