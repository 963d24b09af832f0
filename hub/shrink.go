package hub

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"regexp"
)

// shrink returns one of the client's files as it is served. The client works just
// as well without this, only slower.
func shrink(files fs.FS, name string, content []byte) (_ []byte, err error) {
	switch path.Ext(name) {
	case ".css":
		content, err = withImports(files, path.Dir(name), content)
		content = withoutComments(content)
	case ".js":
		content = typeCast.ReplaceAll(withoutComments(content), nil)
	case ".svg":
	default:
		return content, nil
	}
	return indentation.ReplaceAll(content, nil), err
}

var (
	typeCast    = regexp.MustCompile(`/\*\* @type \{[^\n]*?\} \*/ ?`)
	indentation = regexp.MustCompile(`(?m)^[ \t]+`)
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
// which are a fifth of its compressed size. Every line keeps its number. It would
// be wrong inside a string that spans lines, and the client has none.
func withoutComments(source []byte) []byte {
	return ownLineComment.ReplaceAllFunc(source, func(comment []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(comment, []byte("\n")))
	})
}
