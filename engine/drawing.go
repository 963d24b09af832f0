package engine

// A drawing is an outline that is written with nothing but marks for tiles and gaps. It is read by
// spelling it out as the text of a board whose tiles are all of one kind.

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const tileMarks, gapMarks = "#Xx", "._-" // besides 1 and 0

var (
	onlyMarks  = regexp.MustCompile(`^[#Xx10._\-\s,;"'\[\]{}()]*$`)
	markRun    = regexp.MustCompile(`[#Xx10._-]+`)
	quotedRow  = regexp.MustCompile(`["']([#Xx10._ -]{2,})["']`)
	nestedList = regexp.MustCompile(`[\[{(][^\[{(]*[\[{(]`)

	tilesAndSpaces = regexp.MustCompile(`^[#Xx1 ]*$`)
	notSpacedCells = regexp.MustCompile(`[#Xx]{2}|[#Xx] {2,}[#Xx]`)
	twoDigitKind   = regexp.MustCompile(`^(1[01]|-1)$`)
)

// spelledOut turns a drawing into board text. It leaves any other text as it is.
func spelledOut(lines []textLine, maxSide int) ([]textLine, error) {
	drawing := withoutCaptions(lines)
	if !everyLine(drawing, onlyMarks.MatchString) {
		return lines, nil
	}
	drawing = withoutQuotes(drawing)
	if rows, are := rowsWithSpacesForGaps(drawing); are {
		return spacedOut(rows, maxSide, true)
	}
	if rows, are := unspacedRows(drawing); are {
		return spacedOut(rows, maxSide, false)
	}
	return withRunsAsCells(drawing)
}

func everyLine(lines []textLine, holds func(string) bool) bool {
	return !slices.ContainsFunc(lines, func(l textLine) bool { return !holds(l.text) })
}

// withoutCaptions drops the comments, which begin with # and have letters. One that has no space
// and is as long as a row, as #oo# is, may be a row with marks of its own, and so stays.
func withoutCaptions(lines []textLine) []textLine {
	isLetter := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(tileMarks, r) }
	hasWords := func(l textLine) bool { return l.mayBeComment() && strings.ContainsFunc(l.text, isLetter) }
	rowLengths := map[int]bool{}
	for _, line := range lines {
		if !hasWords(line) {
			rowLengths[len(strings.TrimSpace(line.text))] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l textLine) bool {
		text := strings.TrimSpace(l.text)
		return hasWords(l) && (strings.Contains(text, " ") || !rowLengths[utf8.RuneCountInString(text)])
	})
}

// withoutQuotes gives each string of a list of rows its own line. In a list of lists, or in a
// spreadsheet's file, the strings are cells, and stay as they are.
func withoutQuotes(lines []textLine) []textLine {
	var rows []textLine
	brackets, mostOnALine := 0, 0
	for _, line := range lines {
		matches := quotedRow.FindAllStringSubmatch(line.text, -1)
		if markRun.MatchString(quotedRow.ReplaceAllString(line.text, "")) {
			return lines
		}
		for _, match := range matches {
			rows = append(rows, textLine{line.number, match[1]})
		}
		brackets, mostOnALine = brackets+countAny(line.text, openers), max(mostOnALine, len(matches))
	}
	if brackets == 1 || brackets == 0 && (mostOnALine == 1 || len(lines) == 1) {
		return rows
	}
	return lines
}

// rowsWithSpacesForGaps finds those of a drawing that has no mark for a gap, unless its spaces
// only separate cells.
func rowsWithSpacesForGaps(lines []textLine) (rows []textLine, are bool) {
	runCounts, hasLongRun := map[int]bool{}, false
	for _, line := range lines {
		text := strings.TrimLeft(strings.TrimRight(line.text, " \t,;"), "\t")
		if !tilesAndSpaces.MatchString(text) {
			return nil, false
		}
		if text != "" {
			rows, runCounts[len(strings.Fields(text))] = append(rows, textLine{line.number, text}), true
			are, hasLongRun = are || notSpacedCells.MatchString(text), hasLongRun || strings.Contains(text, "11")
		}
	}
	// Several runs of 1 on every line are kinds, as in "11 11".
	return rows, are || hasLongRun && (len(runCounts) > 1 || runCounts[1])
}

// unspacedRows finds those of a drawing that has one on each line, or all on its only line.
func unspacedRows(lines []textLine) (rows []textLine, are bool) {
	for _, line := range lines {
		runs := markRun.FindAllString(line.text, -1)
		if len(runs) > 1 && (len(lines) > 1 || nestedList.MatchString(line.text) || !mayBeRows(runs)) {
			return nil, false
		}
		for _, run := range runs {
			rows, are = append(rows, textLine{line.number, run}), are || len(run) > 1
		}
	}
	return rows, are
}

func mayBeRows(runs []string) bool {
	return !slices.ContainsFunc(runs, func(run string) bool { return len(run) != len(runs[0]) }) &&
		slices.ContainsFunc(runs, func(run string) bool { return !twoDigitKind.MatchString(run) })
}

// spacedOut writes each character as a cell. Where a space is a gap the rows need padding, because
// editors drop the spaces at the end of a line.
func spacedOut(rows []textLine, maxSide int, padded bool) ([]textLine, error) {
	width := 0
	for i, row := range rows {
		switch width = max(width, len(row.text)); {
		case i >= maxSide:
			return nil, tooTall(row.number, maxSide)
		case width > maxSide:
			return nil, tooWide(row.number, maxSide)
		}
	}
	for i, row := range rows {
		if padded {
			row.text += strings.Repeat(" ", width-len(row.text))
		}
		cells := slices.Repeat([]string{"0"}, len(row.text))
		for col, mark := range row.text {
			if strings.ContainsRune(tileMarks+"1", mark) {
				cells[col] = "1"
			}
		}
		rows[i].text = strings.Join(cells, " ")
	}
	return rows, nil
}

// withRunsAsCells is for a drawing with separators, in which ## is one tile and .. is one gap.
func withRunsAsCells(lines []textLine) (_ []textLine, err error) {
	for i, line := range lines {
		lines[i].text = markRun.ReplaceAllStringFunc(line.text, func(run string) string {
			switch {
			case strings.Trim(run, gapMarks) == "":
				return "0"
			case !strings.ContainsAny(run, tileMarks):
				return run // a number
			case strings.ContainsAny(run, gapMarks):
				err = atLine(line.number, unspaced(run))
			}
			return "1"
		})
		if err != nil {
			return nil, err
		}
	}
	return lines, nil
}
