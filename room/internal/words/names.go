package words

import (
	"fmt"
	"strings"
)

// A nameList has the two halves of a language's names: an adjective, and a tile.
type nameList struct{ format, adjectives, tiles string }

// Each makes more names than a room has people.
var nameLists = map[string]nameList{
	"en": {
		"%s %s",
		"Swift Lucky Sunny Brave Merry Clever Cosy Zippy Jolly Bold Calm Bright Kind Mighty Nimble Gentle",
		"Apple Carrot Mushroom Cat Panda Frog Fish Rabbit Crab Whale Butterfly Turtle Octopus Star Moon Lantern Rocket Teapot Cactus Bell",
	},
	"zh": {
		"%s%s",
		"机灵 开心 淡定 好运 闪电 元气 勇敢 神速 快乐 聪明 阳光 温柔 认真 活泼 威风 可爱",
		"苹果 萝卜 蘑菇 小猫 熊猫 青蛙 小鱼 兔子 螃蟹 鲸鱼 蝴蝶 草莓 章鱼 星星 月亮 灯笼 火箭 茶壶 菠萝 铃铛",
	},
}

// HasNames reports whether there are names in a language, such as "zh".
func HasNames(language string) bool { return nameLists[language] != nameList{} }

// Name returns one that is fit for anywhere, in a language or else in English. Numbers that
// follow each other give different names.
func Name(language string, number uint64) string {
	list := nameLists["en"]
	if HasNames(language) {
		list = nameLists[language]
	}
	adjectives, tiles := strings.Fields(list.adjectives), strings.Fields(list.tiles)
	tile, lap := number%uint64(len(tiles)), number/uint64(len(tiles))
	return fmt.Sprintf(list.format, adjectives[(lap+tile)%uint64(len(adjectives))], tiles[tile])
}
