package hub

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// shrink returns one of the client's files as it is served. The client works just
// as well without this, only slower.
func shrink(files fs.FS, name string, content []byte) (_ []byte, err error) {
	switch path.Ext(name) {
	case ".css":
		content, err = withImports(files, path.Dir(name), content)
		return styleSpace.ReplaceAll(withoutComments(content), []byte(groups)), err
	case ".js":
		content = typeCast.ReplaceAll(withoutComments(content), nil)
		return scriptSpace.ReplaceAll(content, []byte(groups)), nil
	case ".svg":
		return drawingSpace.ReplaceAll(content, nil), nil
	}
	return content, nil
}

var typeCast = regexp.MustCompile(`/\*\* @type \{[^\n]*?\} \*/ ?`)

// These find the space and punctuation that mean nothing, and their groups are what
// stays. They pass over a plain string. After anything else that could begin a string,
// a pattern or a comment, they leave the rest of the line alone. A script must end its
// statements with semicolons and have no empty one, as the client's formatter leaves it.
var (
	scriptSpace = regexp.MustCompile(strings.Join([]string{
		` ?(` + quoted + `|` + plainTemplate + `)`,
		"(['`/].*\\n?)",
		`\((\w+)\) (=>)\s*`,
		`(?:[,;]\s*(\})|,\s*(\)))\s*`,
		`\b ([+-]) \b`,
		`\s*([][(){},;:=<>?&|!*])\s*`,
	}, "|"))
	styleSpace   = regexp.MustCompile(`(` + quoted + `|'.*\n?)|;\s*(\})\s*|\s*([{},;])\s*|(:) `)
	drawingSpace = regexp.MustCompile(`(?m)^[ \t]+|<!--.*?-->`)
)

const (
	quoted        = `"(?:[^"\\\n]|\\.)*"`
	plainTemplate = "`(?:[^`$\\\\\\n]|\\$\\{[\\w .]+\\})*`"
	groups        = "$1$2$3$4$5$6$7$8"
)

// siblingImport names a stylesheet in the same folder, whose relative URLs therefore hold.
var siblingImport = regexp.MustCompile(`(?m)^@import "([\w-]+\.css)";`)

// withImports puts stylesheets in place of their imports, which would each cost a
// request and compress alone.
func withImports(files fs.FS, dir string, sheet []byte) (_ []byte, err error) {
	sheet = siblingImport.ReplaceAllFunc(sheet, func(line []byte) []byte {
		imported, failure := fs.ReadFile(files, path.Join(dir, string(siblingImport.FindSubmatch(line)[1])))
		err = errors.Join(err, failure)
		return imported
	})
	return sheet, err
}

// ownLineComment is a comment that has its lines to itself.
var ownLineComment = regexp.MustCompile(`(?m)^[ \t]*(//.*|/\*([^*]|\*+[^*/])*\*+/)[ \t\r]*$`)

// withoutComments spares a phone the types and remarks in a script or a stylesheet,
// which are a fifth of its compressed size. It would be wrong
// inside a string that spans lines, and the client has none.
func withoutComments(source []byte) []byte {
	return ownLineComment.ReplaceAll(source, nil)
}
