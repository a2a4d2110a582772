package yamlfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
)

const (
	extendsKey = "extends"
	// maxChain is the most files in one chain of "extends".
	maxChain = 16
)

// Load reads a built-in (NAME.yaml in builtin, which may be nil; any case) or else the file at a path.
//
// It follows "extends", which names a built-in or a path relative to the extending file. Maps merge
// by key, with new keys last; null removes a key; lists and all other values replace. Before that, each
// file's sections are filled from the spreadsheets that it names.
func Load(nameOrPath string, builtin fs.FS, sections ...Section) (*Doc, error) {
	from := finder{builtin: builtin, disk: true, sections: sections}
	first, err := from.find(nameOrPath, "")
	if err != nil {
		return nil, badinput.Errorf("%s", escape(err.Error()))
	}
	return from.follow(first)
}

// ParseExtending is Load for a file in memory. It may extend built-ins only, and never touches the disk.
func ParseExtending(name string, data []byte, builtin fs.FS, sections ...Section) (*Doc, error) {
	return finder{builtin: builtin, sections: sections}.follow(source{name: name, label: name, data: data})
}

// source is a file that has been found.
type source struct {
	name string
	// label is what errors call it.
	label   string
	data    []byte
	builtin bool
	// info is nil unless it is on the disk.
	info fs.FileInfo
}

func (s source) same(other source) bool {
	return s.builtin && other.builtin && s.name == other.name || os.SameFile(s.info, other.info)
}

type finder struct {
	builtin  fs.FS
	disk     bool
	sections []Section
}

func (f finder) builtinNames() []string {
	if f.builtin == nil {
		return nil
	}
	names, _ := fs.Glob(f.builtin, "*.yaml") // Only a malformed pattern fails.
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".yaml")
	}
	return names
}

// GivesWay reports whether a built-in's name means a file of that name where there is one. All do but those
// of the first release, so that a new built-in never changes what a user's command reads.
func GivesWay(builtin string) bool {
	return suggest.Index(builtin, []string{"standard", "mini", "quick", "finetune"}) < 0
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (f finder) find(nameOrPath, dir string) (source, error) {
	names, path := f.builtinNames(), userpath.Expand(nameOrPath)
	if dir != "" && !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if i := suggest.Index(nameOrPath, names); i >= 0 && (!f.disk || !GivesWay(names[i]) || !isFile(path)) {
		data, err := fs.ReadFile(f.builtin, names[i]+".yaml")
		return source{name: names[i], label: "built-in " + names[i], data: data, builtin: true}, err
	}
	if !f.disk {
		return source{}, badinput.Errorf("%q is not a built-in, and no file can be extended here; %s", shorten(nameOrPath), suggest.Fix(nameOrPath, names))
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if len(names) > 0 && !strings.ContainsAny(nameOrPath, `./\`) {
			return source{}, badinput.Errorf("%q is neither a built-in nor a file; %s", shorten(nameOrPath), suggest.Fix(nameOrPath, names))
		}
		fix := "check the path"
		if len(names) > 0 {
			fix += ", or name a built-in: " + strings.Join(names, ", ")
		}
		return source{}, badinput.Errorf("there is no file %s; %s", path, fix)
	}
	data, err := safefile.Read(path, maxBytes)
	return source{name: path, label: path, data: data, info: info}, err
}

func (f finder) follow(first source) (*Doc, error) {
	doc := &Doc{name: first.name, onDisk: first.info != nil}
	for chain := []source{first}; ; {
		layer, err := parse(chain[len(chain)-1].label, chain[len(chain)-1].data)
		if err != nil {
			return nil, err
		}
		for _, section := range f.sections {
			if err := section.fill(layer, chain[len(chain)-1]); err != nil {
				return nil, err
			}
		}
		doc.layers = append(doc.layers, layer)
		extends := layer.child(extendsKey)
		layer.children = slices.DeleteFunc(layer.children, func(n *node) bool { return n == extends })
		delete(layer.byKey, extendsKey)
		if extends == nil || extends.kind == nullKind {
			break
		}
		parent, err := f.parent(chain, extends)
		if err != nil {
			return nil, err
		}
		chain = append(chain, parent)
	}
	for _, layer := range slices.Backward(doc.layers) {
		doc.root = merge(doc.root, layer)
	}
	doc.extendable = true
	return doc, nil
}

// parent finds the file that the last of the chain extends.
func (f finder) parent(chain []source, extends *node) (source, error) {
	fail := func(format string, args ...any) (source, error) {
		return source{}, extends.errorf([]string{extendsKey}, format, args...)
	}
	if extends.kind != scalarKind || extends.text == "" {
		return fail("found %s; write one built-in name or one path", extends.describe())
	}
	if len(chain) == maxChain {
		return fail("more than %d files extend each other; merge some of them", maxChain)
	}
	child := chain[len(chain)-1]
	f.disk = child.info != nil
	parent, err := f.find(strings.ReplaceAll(extends.text, `\`, "/"), filepath.Dir(child.name))
	if err != nil {
		return fail("%v", err)
	}
	if start := slices.IndexFunc(chain, parent.same); start >= 0 {
		var loop []string
		for _, link := range chain[start:] {
			loop = append(loop, link.label)
		}
		return fail("a loop: %s -> %s; remove one extends", strings.Join(loop, " -> "), parent.label)
	}
	return parent, nil
}

// merge lays a value over an inherited one, changing neither. A null stays in the tree, so that a
// misspelled key is still caught and errors can name the line that removed a value.
func merge(under, over *node) *node {
	if under == nil {
		return over
	}
	if under.kind == mapKind && over.blank() {
		return under // A section whose lines are all commented out.
	}
	merged := *over
	merged.key = under.key
	merged.removes = over.kind == nullKind
	if under.kind != mapKind || over.kind != mapKind {
		return &merged
	}
	merged.children = slices.Clone(under.children)
	places := make(map[string]int, len(under.children))
	for i, child := range under.children {
		places[suggest.Fold(child.key)] = i
	}
	for _, child := range over.children {
		i, inherited := places[suggest.Fold(child.key)]
		switch {
		case !inherited:
			merged.children = append(merged.children, child)
		case under.children[i].removes && child.kind != nullKind:
			merged.children[i] = nil
			merged.children = append(merged.children, child)
		default:
			merged.children[i] = merge(under.children[i], child)
		}
	}
	merged.children = slices.DeleteFunc(merged.children, func(n *node) bool { return n == nil })
	merged.byKey = make(map[string]*node, len(merged.children))
	for _, child := range merged.children {
		merged.byKey[suggest.Fold(child.key)] = child
	}
	return &merged
}
