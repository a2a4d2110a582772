package train

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/agents/policy"
	"github.com/halfcourt-rl/halfcourt/internal/net"
	"github.com/halfcourt-rl/halfcourt/internal/rulelist"

	"github.com/halfcourt-rl/halfcourt/configs"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/suggest"
	"github.com/halfcourt-rl/halfcourt/internal/userpath"
	"github.com/halfcourt-rl/halfcourt/internal/yamlfile"
)

const (
	settingsVersion = 0
	defaultPreset   = "quick"
)

// Settings are all the choices of a run. Start from LoadSettings. Those tagged "free" do not change
// the weights, so a checkpoint does not record them and a resumed run may change them. Those tagged "unset"
// read as empty at that value, so that what is stored of a run that does not use them stays the same.
type Settings struct {
	Version int `yaml:"version"`

	Rules      string      `yaml:"rules" help:"ruleset NAME|FILE; for a lookahead network also generated, or several with commas between"`
	MoreRules  Bots        `yaml:"more_rules,omitempty" help:"further ruleset NAME|FILE for a lookahead network; each game draws one from rules and these"`
	Generated  float64     `yaml:"generated,omitempty" range:"0,1" unset:"0" help:"share of games under random rulesets, for a lookahead network that is to play any"`
	Seed       uint64      `yaml:"seed" help:"root seed of the weights, the deals and the sampling"`
	Steps      int64       `yaml:"steps" range:"1,1000000000000" help:"decisions to train on, rounded up to whole iterations; the schedules span them"`
	Network    NetworkKind `yaml:"network,omitempty" unset:"flat" help:"flat (the default), or lookahead, which reads each action's description and preview and plays any ruleset; init brings its own"`
	Hidden     []int       `yaml:"hidden" range:"1,4096" help:"widths of the hidden layers; multiples of 16 are fastest; init brings its own"`
	RowHidden  int         `yaml:"row_hidden,omitempty" range:"0,4096" unset:"0" help:"width of the layer that a lookahead network puts each action through; 0 is 32"`
	Activation string      `yaml:"activation,omitempty" oneof:"relu,tanh" unset:"relu" help:"what follows each hidden layer: relu (the default), or tanh, which is slower; init brings its own"`
	Init       string      `yaml:"init,omitempty" help:"BOT whose weights to start from; they carry over to other cards by name"`
	Opponent   Bots        `yaml:"opponent,omitempty" help:"BOT to train against instead of self-play; with several, each game draws one"`
	SelfPlay   float64     `yaml:"self_play,omitempty" range:"0,1" unset:"0" help:"share of games that stay self-play beside an opponent, who is then met only under rules"`

	Envs      int `yaml:"envs" range:"32,65536" help:"games played side by side; a multiple of 32"`
	Horizon   int `yaml:"horizon" range:"1,4096" help:"decisions of each game in one iteration"`
	Minibatch int `yaml:"minibatch" range:"32,1048576" help:"samples in one gradient step; it divides envs x horizon, and above 256 is a multiple of 256"`
	Epochs    int `yaml:"epochs" range:"1,64" help:"passes over each iteration's samples"`

	LearningRate       float64 `yaml:"learning_rate" range:"0,1" help:"Adam's step size at the start"`
	FinalLearningRate  float64 `yaml:"final_learning_rate" range:"0,1" help:"the step size at the end, reached linearly"`
	Entropy            float64 `yaml:"entropy" range:"0,10" help:"pull toward the uniform policy at the start, against advantages of unit size"`
	CallEntropy        float64 `yaml:"call_entropy" range:"0,10" help:"that pull at the start for the fast-break call, which would otherwise settle on never before the coach can run a break"`
	UpkeepEntropy      float64 `yaml:"upkeep_entropy" range:"0,10" help:"that pull at the start for upkeep: Schemes, Substitutions and cards"`
	FinalEntropy       float64 `yaml:"final_entropy" range:"0,10" help:"all three pulls at the end, reached geometrically"`
	FinalUpkeepEntropy float64 `yaml:"final_upkeep_entropy,omitempty" range:"0,10" unset:"0" help:"the pull for upkeep at the end, which keeps the choice of Schemes mixed; 0 is final_entropy"`
	PointsWeight       float64 `yaml:"points_weight" range:"0,100" help:"worth of a point at the start, where a win is 1 and a loss -1"`
	FinalPointsWeight  float64 `yaml:"final_points_weight" range:"0,100" help:"worth of a point at the end, reached geometrically"`
	Drills             float64 `yaml:"drills" range:"0,1" help:"share of games played on Schemes drawn at random, so that all are practised"`
	Sparring           float64 `yaml:"sparring,omitempty" range:"0,1" unset:"0" help:"further share of self-play in which one coach is dealt Schemes and the other answers them"`
	HeldOffense        string  `yaml:"held_offense,omitempty" help:"Offensive Scheme that the coach keeps to, in training outside drills and whenever it plays"`
	HeldDefense        string  `yaml:"held_defense,omitempty" help:"Defensive Scheme that it keeps to in the same way"`
	Steady             string  `yaml:"steady,omitempty" oneof:"shots,dice" unset:"shots" help:"whose luck is taken out of the rewards: that of the shots (the default), or of all dice"`
	Clip               float64 `yaml:"clip" range:"0.001,10" help:"PPO's bound on the change of an action's probability"`
	Lambda             float64 `yaml:"lambda" range:"0,1" help:"GAE lambda of the advantages"`
	ValueLambda        float64 `yaml:"value_lambda" range:"0,1" help:"GAE lambda of the value targets"`
	ValueWeight        float64 `yaml:"value_weight" range:"0,100" help:"weight of the value loss"`
	MaxGradNorm        float64 `yaml:"max_grad_norm" range:"0.001,1000000" help:"length to which a longer gradient is cut"`
	Averaging          float64 `yaml:"averaging" range:"0,1" help:"share of the run so far over which the saved weights are averaged; 0 saves the last"`

	Checkpoints int           `yaml:"checkpoints" range:"1,10000" free:"" help:"checkpoints over the run, evenly spaced"`
	Keep        int           `yaml:"keep" range:"0,10000" free:"" help:"checkpoints to keep, thinned evenly with the newest always among them; 0 keeps all"`
	EvalGames   int           `yaml:"eval_games" range:"0,1000000" free:"" help:"games against scripted at each checkpoint; 0 for none"`
	Workers     int           `yaml:"workers,omitempty" range:"0,1024" free:"" help:"parallel workers; 0 is one a core"`
	Time        time.Duration `yaml:"time,omitempty" range:"0s," free:"" help:"stop after this long, such as 90s, wherever the schedules are; the run can be resumed"`
	Out         string        `yaml:"out,omitempty" free:"" help:"the run's folder (default: a new one under checkpoints/)"`
}

// NetworkKind is "flat" or "lookahead". Empty is flat.
type NetworkKind string

// UnmarshalFile reads the name of a kind.
func (k *NetworkKind) UnmarshalFile(value yamlfile.Value) error {
	which, err := value.Choice("network", net.KindNames())
	*k = NetworkKind(net.KindNames()[which])
	return err
}

// Bots is a list of bot specifiers, or of rulesets. A file may also give a single one without the list.
type Bots []string

// UnmarshalFile reads either form.
func (b *Bots) UnmarshalFile(value yamlfile.Value) error {
	var one string
	if value.Decode(&one) == nil {
		*b = Bots{one}
		return nil
	}
	return value.Decode((*[]string)(b))
}

// LoadSettings reads a preset, such as "quick" or "coach", or a YAML or JSON file. What a file leaves
// out comes from the preset that it extends, or else from quick. Paths in it are relative to the file.
func LoadSettings(nameOrPath string) (Settings, error) {
	nameOrPath = userpath.Expand(nameOrPath)
	presets, err := fs.Sub(configs.FS, "train")
	if err != nil {
		return Settings{}, err
	}
	var s Settings
	var doc *yamlfile.Doc
	for _, source := range []string{defaultPreset, nameOrPath} {
		doc, err = yamlfile.Load(source, presets)
		if err == nil {
			err = doc.CheckVersion(settingsVersion)
		}
		if err == nil {
			err = s.decode(doc, filepath.Dir(nameOrPath))
		}
		if err != nil {
			return Settings{}, err
		}
	}
	s.anchorPaths(nameOrPath, doc)
	if filepath.Base(nameOrPath) == settingsName {
		s.repointInputs(filepath.Dir(nameOrPath))
	}
	return s, nil
}

// Setting describes one of the Settings.
type Setting struct {
	// Key is the name in a file. The flag has hyphens for its underscores.
	Key  string
	Help string
	// Value is the current value, as Set reads it. Several opponents or rulesets take a line each.
	Value string

	free, unsettable bool
	field            reflect.Value
}

// resumable reports whether a resumed run may change the setting.
func (s Setting) resumable() bool { return s.free || s.Key == "steps" }

// portable leaves out what belongs to one sitting on one machine.
func (s Settings) portable() Settings {
	s.Workers, s.Time, s.Out = 0, 0, ""
	return s
}

// List returns every setting but the file's version, in a fixed order.
func (s *Settings) List() (list []Setting) {
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		_, free := field.Tag.Lookup("free")
		if help := field.Tag.Get("help"); help != "" {
			unset, unsettable := field.Tag.Lookup("unset")
			text := settingText(value.Interface())
			if unsettable && text == unset {
				text = ""
			}
			list = append(list, Setting{key, help, text, free, unsettable, value})
		}
	}
	return list
}

func settingText(value any) string {
	switch value := value.(type) {
	case Bots:
		return strings.Join(value, "\n")
	case []int:
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(value), "[]"), " ", ",")
	}
	return fmt.Sprint(value)
}

// Set changes one setting from text, as a flag gives it. The error says only what is wrong with the text.
func (s *Settings) Set(key, text string) error {
	var keys []string
	for _, setting := range s.List() {
		if keys = append(keys, setting.Key); suggest.Fold(key) == setting.Key {
			return s.parse(setting, strings.TrimSpace(text))
		}
	}
	return badinput.Errorf("unknown setting %.40q; %s", key, suggest.Fix(key, keys))
}

func (s *Settings) parse(setting Setting, text string) error {
	if setting.unsettable && text == "" {
		setting.field.SetZero()
		return nil
	}
	value := fmt.Sprintf("%q", text)
	switch target := setting.field.Addr().Interface().(type) {
	case *string:
		if names := rulelist.Split(text); target == &s.Rules && len(names) > 0 {
			s.listRules(names)
			return nil
		}
		if !setting.unsettable {
			*target = text
			return nil
		}
	case *Bots:
		*target = strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
		return nil
	case *[]int:
		value = "["
		for item := range strings.SplitSeq(strings.Trim(text, "[]"), ",") {
			value += fmt.Sprintf("%q,", strings.TrimSpace(item))
		}
		value += "]"
	}
	doc, err := yamlfile.Parse("value", []byte(setting.Key+": "+value))
	if err == nil {
		err = doc.Decode(s)
	}
	if err != nil {
		_, cause, _ := strings.Cut(strings.TrimPrefix(err.Error(), "value:1: "), ": ")
		return badinput.Errorf("%s", cause)
	}
	return nil
}

// recorded returns the settings that decide the weights.
func (s *Settings) recorded() map[string]string {
	values := map[string]string{}
	for _, setting := range s.List() {
		if !setting.free && setting.Value != "" {
			values[setting.Key] = setting.Value
		}
	}
	return values
}

// shape is that of a new network, but for the sizes that the ruleset decides.
func (s *Settings) shape() policy.Shape {
	shape := net.NewShape(string(s.Network), s.Hidden, s.RowHidden)
	if strings.EqualFold(s.Activation, net.Tanh) {
		shape.Activation = net.Tanh
	}
	return shape
}

// adopt takes the kind and the sizes of the network that a run starts from.
func (s *Settings) adopt(shape policy.Shape) {
	if s.Init != "" {
		s.Network, s.Hidden, s.RowHidden, s.Activation = NetworkKind(shape.Kind), slices.Clone(shape.Hidden), shape.RowHidden, shape.Activation
	}
}
