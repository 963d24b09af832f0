package words

import (
	"cmp"
	"fmt"
	"strings"
)

// A nameList has the two halves of a language's names: an adjective, and a tile.
type nameList struct{ format, adjectives, tiles string }

// Each makes more names than a room has seats.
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
	"zh-Hant": {
		"%s%s",
		"機靈 開心 淡定 好運 閃電 元氣 勇敢 神速 快樂 聰明 陽光 溫柔 認真 活潑 威風 可愛",
		"蘋果 蘿蔔 蘑菇 小貓 貓熊 青蛙 小魚 兔子 螃蟹 鯨魚 蝴蝶 草莓 章魚 星星 月亮 燈籠 火箭 茶壺 鳳梨 鈴鐺",
	},
	"vi": {
		"%[2]s %[1]s",
		"Nhanh Vui Hiền Xinh Ngoan Khỏe Giỏi Khéo Tươi Xanh Đỏ Hồng Tím Cam Nhỏ Sáng",
		"Táo Nấm Mèo Gấu Ếch Cá Thỏ Cua Sóc Ong Voi Hổ Sao Trăng Mây Hoa Xoài Thuyền Diều Chuông",
	},
}

// LanguageOf returns the language with names that a tag such as "zh-Hans" asks for. It is empty
// for English, which any other gets.
func LanguageOf(tag string) string {
	base, _, _ := strings.Cut(tag, "-")
	for _, language := range []string{tag, base} {
		if _, found := nameLists[language]; found && language != "en" {
			return language
		}
	}
	return ""
}

// Name returns one that is fit for anywhere, in a language or else in English. Numbers that
// follow each other give different names.
func Name(language string, number uint64) string {
	list := nameLists[cmp.Or(LanguageOf(language), "en")]
	adjectives, tiles := strings.Fields(list.adjectives), strings.Fields(list.tiles)
	tile, lap := number%uint64(len(tiles)), number/uint64(len(tiles))
	return fmt.Sprintf(list.format, adjectives[(lap+tile)%uint64(len(adjectives))], tiles[tile])
}
