package main

import (
	"regexp"
	"strings"
	"testing"
)

// output runs a command in this process, and returns its standard output.
func output(t *testing.T, input string, args ...string) (string, error) {
	t.Helper()
	var out, errOut strings.Builder
	err := run(t.Context(), args, streams{strings.NewReader(input), &out, &errOut})
	return out.String(), err
}

func TestEngineAnswersEveryLineWithOne(t *testing.T) {
	dialogue := [][2]string{
		{"new", "ok$"},
		{"B:W21-32:B1-12 5", `(9|10|11|12)-1[3-6] depth \d+ nodes \d+ score -?\d+$`},
		{"B:W8,15,29:B1,4 0\r", "4x11x18 "},
		{"B:W5:BK6 1000 79", "6-1 .* score 10000$"},
		{"B:W16,19:B12 5", "none$"},
		{"B:W21-32:B1-12 5 80", "none$"},
		{"", "error "},
		{"B:W21-32:B1-12", "error "},
		{"B:W33:B1 5", "error bad FEN"},
		{"B:W21:B1 -5", "error the milliseconds"},
		{"B:W21:B1 5 many", "error the quiet plies"},
		{strings.Repeat("9", 3*maxRequestBytes), "error the line is longer"},
		{"new", "ok$"},
	}
	var input []string
	for _, turn := range dialogue {
		input = append(input, turn[0])
	}
	for _, args := range [][]string{{"engine"}, {"engine", "--level", "3"}, {"engine", "--strength", "2.7"}} {
		out, err := output(t, strings.Join(input, "\n"), args...)
		answers := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
		if err != nil || len(answers) != len(dialogue) {
			t.Fatalf("%v: got %q, %v", args, out, err)
		}
		for i, turn := range dialogue {
			if !regexp.MustCompile("^" + turn[1]).MatchString(answers[i]) {
				t.Errorf("%v: %.40q got %q, want %s", args, turn[0], answers[i], turn[1])
			}
		}
	}
}

func TestEngineReplaysASeed(t *testing.T) {
	out, err := output(t, strings.Repeat("new\nB:W21-32:B1-12 0\n", 5), "engine", "--level", "2", "--seed", "9")
	if err != nil || out != strings.Repeat(out[:len(out)/5], 5) || !strings.Contains(out, "depth") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestPerftPrintsTheCountAlone(t *testing.T) {
	for want, args := range map[string][]string{
		"7361\n": {"perft", "5"},
		"1\n":    {"perft", "0"},
		"2\n":    {"perft", "--fen", "B:W6,7,14,15:B2", "1"},
	} {
		if got, err := output(t, "", args...); got != want || err != nil {
			t.Errorf("%v: got %q, %v", args, got, err)
		}
	}
}

func TestBadCommandLinesGetAnErrorAndNoOutput(t *testing.T) {
	for _, args := range [][]string{
		{}, {"play"}, {"perft"}, {"perft", "deep"}, {"perft", "29"}, {"perft", "--fen", "B:W1", "1"}, {"perft", "1", "2"},
		{"engine", "--level", "0"}, {"engine", "--level", "7"}, {"engine", "--fast"},
		{"engine", "--strength", "0"}, {"engine", "--strength", "6.1"}, {"engine", "--strength", "2.55"},
		{"engine", "--strength", "NaN"}, {"engine", "--strength", "2", "--level", "2"},
	} {
		if got, err := output(t, "", args...); got != "" || err == nil {
			t.Errorf("%v: got %q, %v", args, got, err)
		}
	}
}
