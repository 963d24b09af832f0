package hub

import (
	"encoding/csv"
	"io"
	"mime"
	"net/http"
	"regexp"
	"strconv"
)

// formulaStart finds a sign that makes a spreadsheet run a cell. Some take the full-width signs too,
// and in many countries a semicolon begins a cell.
var formulaStart = regexp.MustCompile("(^|;)([-=+@\t\r＝＋－＠])")

// respondCSV sends a file that opens rightly in a spreadsheet, whatever players have written in it.
func respondCSV(w http.ResponseWriter, name string, rows [][]string) {
	for _, row := range rows {
		for i, cell := range row {
			if _, err := strconv.Atoi(cell); err != nil {
				row[i] = formulaStart.ReplaceAllString(cell, "$1'$2")
			}
		}
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	// Excel takes a file for UTF-8 only by its byte-order mark. Writing fails only if the client has gone.
	_, _ = io.WriteString(w, "\ufeff")
	file := csv.NewWriter(w)
	file.UseCRLF = true
	_ = file.WriteAll(rows)
}

func unlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// seconds is blank for no time at all.
func seconds(milliseconds int64) string {
	if milliseconds == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(milliseconds)/1000, 'f', 1, 64)
}
