package block

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEveryWordIsInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/language.md")
	if err != nil {
		t.Fatal(err)
	}
	words := slices.Concat(groupKeys, shorthands, unitWords, PileWords, GoalWords, []string{NextAction.MarshalFile().(string)})
	for _, entry := range whos {
		words = append(words, entry.word)
	}
	for _, entry := range measures {
		words = append(words, entry.key)
	}
	for _, entry := range rolls {
		words = append(words, entry.word)
	}
	for _, entry := range events {
		words = append(words, entry.word)
	}
	for _, word := range words {
		if word != "" && !strings.Contains(string(page), "`"+word+"`") {
			t.Errorf("docs/language.md lacks %s", word)
		}
	}
}
