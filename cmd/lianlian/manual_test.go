package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([\w-]+))?\)`)
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllStringSubmatch(string(text), -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			content, err := os.ReadFile(target)
			heading := "# " + strings.ReplaceAll(match[2], "-", " ") + "\n"
			if err != nil || match[2] != "" && !strings.Contains(strings.ToLower(string(content)), heading) {
				t.Errorf("in %s, %s leads nowhere", page, match[0])
			}
		}
	}
}
