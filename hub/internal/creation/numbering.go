package creation

// A list may have a bullet or a number before each entry, which is no part of it.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	bulleted = regexp.MustCompile(`^(?:[-*•·]\s|(\d+)[.．)）、])\s*(.*)`)

	// In these, what looks like a bullet is the first side or part of it.
	decimal       = regexp.MustCompile(`^\d+[.．]\d`)
	nothingBefore = regexp.MustCompile(`^([,;，；=]|[-–] |$)`)

	rowNumber = regexp.MustCompile(`^(\d+)[.．)）、]?$`)
)

// withoutBullets takes them off only if every line has one. A spreadsheet doesn't number its rows
// within a cell, so beside a tab "1. Mai" is a date.
func withoutBullets(text string) string {
	var numbers []string
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if line = strings.TrimFunc(line, isBlank); line == "" {
			continue
		}
		match := bulleted.FindStringSubmatch(line)
		if match == nil || decimal.MatchString(line) || nothingBefore.MatchString(match[2]) {
			return text
		}
		if lines[i] = match[2]; match[1] != "" {
			if strings.Contains(line, "\t") {
				return text
			}
			numbers = append(numbers, match[1])
		}
	}
	if !countUp(numbers) {
		return text
	}
	return strings.Join(lines, "\n")
}

// withoutNumberColumn drops the first of three columns, if it numbers the rows below any header.
func withoutNumberColumn(rows []Row) []Row {
	var numbers []string
	for i, row := range rows {
		if match := rowNumber.FindStringSubmatch(row.Sides[0]); match != nil {
			numbers = append(numbers, match[1])
		} else if i > 0 {
			return rows
		}
	}
	if len(numbers) < 2 || !countUp(numbers) || 2*countRows(rows, func(r Row) bool { return len(r.Sides) > 2 }) <= len(rows) {
		return rows
	}
	for i, row := range rows {
		if len(row.Sides) > 2 || rowNumber.MatchString(row.Sides[0]) {
			rows[i].Sides = row.Sides[1:]
		}
	}
	return slices.DeleteFunc(rows, func(r Row) bool { return len(r.Sides) == 0 })
}

// countUp reports whether most numbers are one more than the last. That allows for a list that
// was taken from a longer one, or has had a line dropped.
func countUp(numbers []string) bool {
	steps, last := 0, 0
	for i, text := range numbers {
		number, _ := strconv.Atoi(text) // one that is too large follows nothing
		if i > 0 && number == last+1 {
			steps++
		}
		last = number
	}
	return len(numbers) < 2 || 2*steps >= len(numbers)
}
