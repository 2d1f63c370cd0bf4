// Package findings spells what the engine finds as JSON, so that the API and the
// device's engine answer alike.
package findings

import (
	"github.com/dam/dam/internal/notation"
	"github.com/dam/dam/pkg/ai"
	"github.com/dam/dam/pkg/rules"
)

// Choice is an [ai.Choice].
type Choice struct {
	Move  string   `json:"move"`
	Score int      `json:"score"`
	Line  []string `json:"line"`
}

// ChoiceOf spells a choice.
func ChoiceOf(choice ai.Choice) Choice {
	return Choice{choice.Move.String(), choice.Score, notation.Spell(choice.Line)}
}

// Review is an [ai.Report].
type Review struct {
	Moves      []judgement `json:"moves"`
	Chances    []float64   `json:"chances"`
	TurningPly *int        `json:"turningPly"`
	Accuracy   accuracy    `json:"accuracy"`
}

type accuracy struct {
	White int `json:"white"`
	Black int `json:"black"`
}

type judgement struct {
	Move    string     `json:"move"`
	Best    string     `json:"best"`
	Score   int        `json:"score"`
	Verdict ai.Verdict `json:"verdict"`
	Praise  string     `json:"praise,omitzero"`
	// Only a marked move has the rest.
	Reason    string   `json:"reason,omitzero"`
	Line      []string `json:"line,omitzero"`
	BestLine  []string `json:"bestLine,omitzero"`
	GoodMoves []string `json:"goodMoves,omitzero"`
}

// ReviewOf spells a report.
func ReviewOf(report ai.Report) Review {
	view := Review{
		Moves: make([]judgement, len(report.Moves)), Chances: report.Chances,
		Accuracy: accuracy{report.Accuracy[rules.White], report.Accuracy[rules.Black]},
	}
	if report.TurningPly > 0 {
		view.TurningPly = &report.TurningPly
	}
	for i, a := range report.Moves {
		view.Moves[i] = judgementOf(a)
	}
	return view
}

func judgementOf(a ai.Annotation) judgement {
	view := judgement{Move: a.Move.String(), Best: a.Best.String(), Score: a.Score, Verdict: a.Verdict, Praise: a.Praise}
	if fault := a.Fault; fault != nil {
		view.Reason, view.Line = fault.Reason, notation.Spell(fault.Line)
		view.BestLine, view.GoodMoves = notation.Spell(fault.BestLine), notation.Spell(fault.GoodMoves)
	}
	return view
}
