package main

import (
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// An outline is a module's whole API, written as the declarations of one Go package: env/game.View is X_env_game__View.
// apidiff follows an alias only within a package, so this is what lets a type move and leave an alias behind.
// As text, it also holds no file names and depends on no version of the compiler.
//
// A type that users can reach but not name starts with x_, and apidiff then lets it be renamed.
type outliner struct {
	module       string
	declarations map[string]string
}

var (
	// qualified matches a name as outliner.text has go/types write it.
	qualified = regexp.MustCompile(`\x00([^\x00]*)\x00\.([\pL\pN_]+)`)
	mangled   = regexp.MustCompile(`\b[Xx]_(\w*?)__`)
	notInName = regexp.MustCompile(`\W`)
	// unpromised matches the packages whose types the engine's own fields have, such as Ruleset.Book. No alias names them.
	unpromised = regexp.MustCompile(`/internal/(block|explain)$`)
)

func outline(module string, packages []*types.Package) string {
	o := outliner{module, map[string]string{}}
	for _, p := range packages {
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				o.declare(object)
			}
		}
	}
	text := "// The released Go API, as internal/compat/goapi outlines it.\npackage api\n\n"
	for _, name := range slices.Sorted(maps.Keys(o.declarations)) {
		text += o.declarations[name]
	}
	return text
}

// readable turns the names of an outline back into those of the source.
func readable(message string) string {
	return mangled.ReplaceAllStringFunc(message, func(prefix string) string {
		return strings.ReplaceAll(prefix[2:len(prefix)-2], "_", "/") + "."
	})
}

// declare adds an object and all that it mentions, and returns its name in the outline.
func (o outliner) declare(object types.Object) string {
	path, ours := strings.CutPrefix(object.Pkg().Path()+"/", o.module+"/")
	prefix := "X_"
	if !object.Exported() || isInternal(path) {
		prefix = "x_"
	}
	name := prefix + notInName.ReplaceAllString(strings.TrimSuffix(path, "/"), "_") + "__" + object.Name()
	if _, begun := o.declarations[name]; begun {
		return name
	}
	o.declarations[name] = ""
	var text string
	switch object := object.(type) {
	case *types.Const:
		text = o.constant(name, object)
	case *types.Var:
		text = fmt.Sprintf("var %s %s\n", name, o.text(object.Type()))
	case *types.Func:
		text = fmt.Sprintf("func %s%s {}\n", name, o.signature(object))
	case *types.TypeName:
		text = o.typeName(name, object, ours)
	}
	o.declarations[name] = text
	return name
}

func (o outliner) text(t types.Type) string {
	packages := map[string]*types.Package{}
	text := types.TypeString(t, func(p *types.Package) string {
		packages[p.Path()] = p
		return "\x00" + p.Path() + "\x00"
	})
	return qualified.ReplaceAllStringFunc(text, func(name string) string {
		parts := qualified.FindStringSubmatch(name)
		return o.declare(packages[parts[1]].Scope().Lookup(parts[2]))
	})
}

func (o outliner) signature(f types.Object) string {
	return strings.TrimPrefix(o.text(f.Type()), "func")
}

func (o outliner) constant(name string, c *types.Const) string {
	value := c.Val().ExactString()
	if c.Val().Kind() == constant.Float {
		value = strings.Replace(value, "/", ".0/", 1) // A fraction, which must not be a division of integers.
	}
	switch c.Type() {
	case types.Typ[types.UntypedFloat]:
		value += " * 1.0"
	case types.Typ[types.UntypedRune]:
		value += ` + '\x00'`
	}
	if basic, ok := c.Type().(*types.Basic); !ok || basic.Info()&types.IsUntyped == 0 {
		name += " " + o.text(c.Type())
	}
	return fmt.Sprintf("const %s = %s\n", name, value)
}

func (o outliner) typeName(name string, object *types.TypeName, ours bool) string {
	t := object.Type()
	head := o.text(t) // The name, with any type parameters.
	if alias, ok := t.(*types.Alias); ok {
		return fmt.Sprintf("type %s = %s\n", head, o.text(alias.Rhs()))
	}
	if !ours || unpromised.MatchString(object.Pkg().Path()) {
		return fmt.Sprintf("type %s %s\n", head, opaque(t))
	}
	var parameters []string
	for parameter := range t.(*types.Named).TypeParams().TypeParams() {
		parameters = append(parameters, parameter.Obj().Name())
	}
	if parameters != nil {
		name += "[" + strings.Join(parameters, ", ") + "]"
	}
	switch underlying := t.Underlying().(type) {
	case *types.Interface:
		return fmt.Sprintf("type %s %s\n", head, o.interfaceBody(underlying))
	case *types.Struct:
		return o.structure(head, name, t) + o.methods(name, t)
	default:
		return fmt.Sprintf("type %s %s\n", head, o.text(underlying)) + o.methods(name, t)
	}
}

// opaque stands for another module's type, whose own changes are not ours to judge.
func opaque(t types.Type) string {
	if basic, ok := t.Underlying().(*types.Basic); ok {
		return basic.Name()
	}
	if types.Comparable(t) {
		return "struct{}"
	}
	return "func()"
}

func (o outliner) interfaceBody(t *types.Interface) string {
	if !t.IsMethodSet() {
		return o.text(t)
	}
	text := "interface {\n"
	for method := range t.Methods() {
		if method.Exported() {
			text += "\t" + method.Name() + o.signature(method) + "\n"
		} else if !strings.Contains(text, "\tsealed()") {
			text += "\tsealed()\n"
		}
	}
	return text + "}"
}

// structure keeps what a user can tell of a struct: its own exported fields, those promoted to it, and whether it is comparable.
func (o outliner) structure(head, name string, t types.Type) string {
	var own, promoted string
	for _, fieldName := range fieldNames(t, map[types.Type]bool{}) {
		found, path, _ := types.LookupFieldOrMethod(t, true, nil, fieldName)
		if field, ok := found.(*types.Var); ok && len(path) == 1 {
			own += fmt.Sprintf("\t%s %s\n", fieldName, o.text(field.Type()))
		} else if ok {
			promoted += fmt.Sprintf("\t%s %s\n", fieldName, o.text(field.Type()))
		}
	}
	if !types.Comparable(t) {
		own += "\t_ func()\n"
	}
	if promoted != "" {
		own += "\t*promoted" + name + "\n"
		promoted = fmt.Sprintf("type promoted%s struct {\n%s}\n", head, promoted)
	}
	return fmt.Sprintf("type %s struct {\n%s}\n%s", head, own, promoted)
}

// fieldNames lists the exported fields of a struct and of all that it embeds.
func fieldNames(t types.Type, seen map[types.Type]bool) (names []string) {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	fields, ok := t.Underlying().(*types.Struct)
	if !ok || seen[t] {
		return nil
	}
	seen[t] = true
	for field := range fields.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (o outliner) methods(name string, t types.Type) (text string) {
	byValue := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		method, receiver := selection.Obj(), name
		if !method.Exported() {
			continue
		}
		if byValue.Lookup(nil, method.Name()) == nil {
			receiver = "*" + name
		}
		text += fmt.Sprintf("func (%s) %s%s {}\n", receiver, method.Name(), o.signature(method))
	}
	return text
}
