package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/dam/dam/internal/findings"
	"github.com/dam/dam/internal/game"
	"github.com/dam/dam/internal/gate"
	"github.com/dam/dam/internal/notation"
	"github.com/dam/dam/pkg/ai"
)

// AnalysisGates keeps one kind of analysis from waiting behind another.
type AnalysisGates struct{ Hints, Reviews, Files *gate.Gate }

// Analysis serves [RouteHint], [RouteReview] and [RoutePDN], none of which
// needs a store. Their work passes through the gates, which may be nil. Node
// budgets bound it, and on a slow machine the request's deadline.
func Analysis(gates *AnalysisGates) []Endpoint {
	gates = cmp.Or(gates, &AnalysisGates{})
	return []Endpoint{
		{RouteHint, maxJSONBody, hint(gates.Hints)},
		{RouteReview, maxJSONBody, review(gates.Reviews)},
		{RoutePDN, maxPDNBody, readPDN(gates.Files)},
	}
}

// analyse reads a request's line, and runs search on it inside the gate.
func analyse(ctx context.Context, searches *gate.Gate, f *fields, search func(notation.Line) (any, error)) (answer, error) {
	f.require("moves")
	line, err := f.line()
	if err != nil {
		return answer{}, err
	}
	leave, err := searches.Enter(ctx)
	if err != nil {
		return answer{}, err
	}
	defer leave()
	body, err := search(line)
	return answer{status: http.StatusOK, body: body}, err
}

func hint(searches *gate.Gate) func(context.Context, request) (answer, error) {
	return func(ctx context.Context, r request) (answer, error) {
		return analyse(ctx, searches, readFields(r.body), func(line notation.Line) (any, error) {
			if _, over := line.Position.Outcome(); over {
				return nil, game.ErrGameOver
			}
			choice, err := ai.Hint(ctx, line.Position)
			if err != nil {
				return nil, err
			}
			return findings.ChoiceOf(choice), nil
		})
	}
}

func review(searches *gate.Gate) func(context.Context, request) (answer, error) {
	return func(ctx context.Context, r request) (answer, error) {
		f := readFields(r.body)
		var hinted []int
		f.read("hinted", "a list of whole numbers", &hinted)
		return analyse(ctx, searches, f, func(line notation.Line) (any, error) {
			report, err := ai.Explain(ctx, line.Start, line.Moves, hinted)
			if err != nil {
				return nil, err
			}
			return findings.ReviewOf(report), nil
		})
	}
}
