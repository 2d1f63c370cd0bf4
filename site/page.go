package site

import (
	"bytes"
	"html/template"
	"path"
)

// facts are what every template knows about the site.
type facts struct {
	// Root is the site's public address with a final slash, or empty.
	Root                       string
	Server, Computer, Analysis bool
	Credit                     string
}

// pageData is what a template in pages/ can use.
type pageData struct {
	facts
	Canonical      string
	Script, Styles string
	// Imports are fetched beside the script, not one round trip after it.
	Imports []string
	// FirstPaint is the script that applies the player's theme and language,
	// and that fetches one of Norwegian and English.
	FirstPaint, Norwegian, English string
	GoHome, EnglishArticle         string
}

// common is what the pages share: the facts, and the files that they name beside their own bundles.
type common struct {
	facts                              facts
	firstPaint, goHome, englishArticle File
}

func buildCommon(f facts) (common, error) {
	firstPaint, err := bundleScript("src/first-paint.ts", "", nil)
	if err != nil {
		return common{}, err
	}
	goHome, err := bundleScript("src/go-home.ts", "", nil)
	if err != nil {
		return common{}, err
	}
	article, err := execute("parts/article-en.html", pageData{facts: f})
	return common{f, hashed("first-paint.js", firstPaint.Body), hashed("go-home.js", goHome.Body), hashed("article-en.html", article)}, err
}

func (p page) render(a assets, c common) (File, error) {
	scripts := a.reachedFrom(a.scriptOf(p), staticImport)
	body, err := execute(p.path, pageData{
		facts:          c.facts,
		Canonical:      p.canonical(c.facts.Root),
		Script:         scripts[0],
		Styles:         a.builtFrom(p.styles),
		Imports:        scripts[1:],
		FirstPaint:     c.firstPaint.Path,
		Norwegian:      a.builtFrom("src/text/nb/game.ts"),
		English:        a.builtFrom("src/text/en/game.ts"),
		GoHome:         c.goHome.Path,
		EnglishArticle: c.englishArticle.Path,
	})
	return File{Path: p.path, Body: body}, err
}

// execute fills in a template from pages/. It can use those in pages/parts/, and replace their blocks.
func execute(name string, data pageData) ([]byte, error) {
	templates, err := template.ParseFS(sources, "pages/parts/*.html", "pages/"+name)
	if err != nil {
		return nil, err
	}
	var body bytes.Buffer
	err = templates.ExecuteTemplate(&body, path.Base(name), data)
	return body.Bytes(), err
}
