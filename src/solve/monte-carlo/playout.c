#include "solve/monte-carlo/playout.h"

#include <math.h>

enum { MOST_POSITION_MOVES = 512, LONGEST_PLAYOUT = 5000, MOVES_BEFORE_LEAD = 2 };

/* The lead at which a player is taken to win three times in four. */
#define CLEAR_LEAD 3.0F

Playout playout_make(const Model *model, Player mover, uint64_t seed)
{
    Playout playout = {
        .model = model,
        .parts = g_new(PartState, model->count + 1),
        .mover = mover,
        .unfinished = -1,
        .made = g_ptr_array_new_with_free_func((GDestroyNotify)position_unref),
        .random = seed,
        .made_at = g_malloc0(2 * sizeof *playout.made_at),
    };
    for (int i = 0; i < model->count; i++)
        playout.parts[i] = model->parts[i].start;
    return playout;
}

void playout_clear(Playout *playout)
{
    g_free(playout->parts);
    g_ptr_array_unref(playout->made);
    g_free(playout->made_at);
}

void playout_restart(Playout *playout, const Playout *start)
{
    memcpy(playout->parts, start->parts, playout->model->count * sizeof(PartState));
    playout->mover = start->mover;
    playout->unfinished = start->unfinished;
    if (playout->made->len > 0)
        g_ptr_array_set_size(playout->made, 0);
}

/* The high bits of a linear congruential generator; GRand would take a third of a playout's time.
 */
uint32_t playout_random(Playout *playout, uint32_t bound)
{
    playout->random =
        playout->random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((playout->random >> 32) * bound >> 32);
}

/* Moves of a position */

typedef struct {
    int count, most;
    Move last;
} MoveCount;

static bool count_move(Move move, void *data)
{
    MoveCount *counted = data;
    counted->last = move;
    return ++counted->count < counted->most;
}

static MoveCount count_moves(const Position *position, Player player, int most)
{
    MoveCount counted = {.most = most};
    position_each_move(position, player, count_move, &counted);
    return counted;
}

/* Steps */

static int count_steps(const Playout *playout, int part, Player player)
{
    const ModelPart *own = &playout->model->parts[part];
    const PartState *state = &playout->parts[part];
    if (own->kind == MODEL_VALUE)
        return state->value->count[player];
    if (own->kind == MODEL_POSITION)
        return count_moves(state->position, player, MOST_POSITION_MOVES).count;
    Squares sets[PLAYOUT_MOST_SETS];
    int count = 0;
    for (int set = own->rules->steps(&state->board, player, sets); set-- > 0;)
        count += squares_count(sets[set]);
    return count;
}

int playout_steps(const Playout *playout, PlayoutStep steps[PLAYOUT_MOST_STEPS])
{
    int count = 0;
    for (int part = 0; part < playout->model->count; part++) {
        const ModelPart *own = &playout->model->parts[part];
        if (playout->unfinished >= 0 && part != playout->unfinished)
            continue;
        if (own->kind != MODEL_BOARD) {
            int options = count_steps(playout, part, playout->mover);
            for (int i = 0; i < options && count < PLAYOUT_MOST_STEPS; i++)
                steps[count++] = (PlayoutStep){part, i};
            continue;
        }
        Squares sets[PLAYOUT_MOST_SETS];
        int set_count = own->rules->steps(&playout->parts[part].board, playout->mover, sets);
        for (int set = 0; set < set_count; set++)
            for (; sets[set] != 0 && count < PLAYOUT_MOST_STEPS; sets[set] &= sets[set] - 1)
                steps[count++] =
                    (PlayoutStep){part, set * PLAYOUT_SQUARES + squares_first(sets[set])};
    }
    return count;
}

void playout_step(Playout *playout, PlayoutStep step)
{
    const ModelPart *own = &playout->model->parts[step.part];
    PartState *state = &playout->parts[step.part];
    Player mover = playout->mover;
    bool is_whole = true;
    if (own->kind == MODEL_BOARD) {
        is_whole = own->rules->make(&state->board, mover, step.code / PLAYOUT_SQUARES,
                                    step.code % PLAYOUT_SQUARES, &playout->move);
    } else if (own->kind == MODEL_VALUE) {
        state->value = state->value->options[mover][step.code];
    } else {
        playout->move = count_moves(state->position, mover, step.code + 1).last;
        Position *next = position_play(state->position, mover, playout->move);
        g_ptr_array_add(playout->made, next);
        state->position = next;
    }
    playout->made_at[mover][playout_step_key(step)] = ++playout->clock;
    playout->unfinished = is_whole ? -1 : step.part;
    playout->mover = is_whole ? opponent_of(mover) : mover;
}

SumMove playout_last_move(const Playout *playout, PlayoutStep step)
{
    const ModelPart *own = &playout->model->parts[step.part];
    if (own->kind == MODEL_VALUE)
        return own->moves[opponent_of(playout->mover)][step.code];
    return (SumMove){own->source, own->kind == MODEL_BOARD
                                      ? playout_move_on_grid(&own->start.board, playout->move)
                                      : playout->move};
}

/* Random play */

BIT_INLINE int nth_square(Squares squares, int n)
{
    int square = 0;
    uint64_t word = (uint64_t)squares;
    for (int width = 64; width >= 1; width /= 2) {
        int below = __builtin_popcountll(width == 64 ? word : word & ((UINT64_C(1) << width) - 1));
        bool beyond = n >= below;
        word = !beyond ? word : width == 64 ? squares_high(squares) : word >> (width & 63);
        square += beyond ? width : 0;
        n -= beyond ? below : 0;
    }
    return square;
}

/* Returns how many steps there were to choose from. */
BIT_INLINE int choose_on_board(Playout *playout, int part, bool urgent, int *code)
{
    const PlayoutRules *rules = playout->model->parts[part].rules;
    Squares sets[PLAYOUT_MOST_SETS];
    int set_count = (urgent && rules->urgent_steps != NULL ? rules->urgent_steps : rules->steps)(
        &playout->parts[part].board, playout->mover, sets);
    int total = 0;
    for (int set = 0; set < set_count; set++)
        total += squares_count(sets[set]);
    if (total == 0)
        return 0;
    int set = 0, n = (int)playout_random(playout, total);
    for (; n >= squares_count(sets[set]); set++)
        n -= squares_count(sets[set]);
    *code = set * PLAYOUT_SQUARES + nth_square(sets[set], n);
    return total;
}

/* Each part is chosen in proportion to its steps. Numbers are not urgent, since a move in one is
 * never better than a move elsewhere, and a hot value counts for more the hotter it is. */
BIT_INLINE bool choose_step(Playout *playout, bool urgent, PlayoutStep *step)
{
    int total = 0;
    for (int part = 0; part < playout->model->count; part++) {
        if (playout->unfinished >= 0 && part != playout->unfinished)
            continue;
        ModelPartKind kind = playout->model->parts[part].kind;
        int code = 0, weight;
        if (kind == MODEL_BOARD) {
            weight = choose_on_board(playout, part, urgent, &code);
        } else {
            weight = count_steps(playout, part, playout->mover);
            code = (int)playout_random(playout, weight);
        }
        if (kind == MODEL_VALUE && urgent) {
            float t = fminf(playout->parts[part].value->temperature, 100);
            weight *= t < 0 ? 0 : 2 + (int)(8 * t * t);
        }
        total += weight;
        if (weight > 0 && (weight == total || (int)playout_random(playout, total) < weight))
            *step = (PlayoutStep){part, code};
    }
    return total > 0;
}

/* The one value that is left, if no other part has a move for either player. */
static const ValueNode *lone_value(const Playout *playout)
{
    const ValueNode *lone = NULL;
    for (int part = 0; part < playout->model->count; part++) {
        if (lone == NULL && playout->model->parts[part].kind == MODEL_VALUE)
            lone = playout->parts[part].value;
        else if (count_steps(playout, part, LEFT) > 0 || count_steps(playout, part, RIGHT) > 0)
            return NULL;
    }
    return lone;
}

/* Means add, and the mover gains about half of the greatest temperature. */
static float chance_by_lead(const Playout *playout)
{
    float lead = 0, hottest = 0;
    for (int part = 0; part < playout->model->count; part++) {
        const ModelPart *own = &playout->model->parts[part];
        const PartState *state = &playout->parts[part];
        if (own->kind == MODEL_BOARD) {
            lead += own->rules->lead(&state->board, playout->mover);
        } else {
            lead += state->value->mean;
            hottest = fmaxf(hottest, state->value->temperature);
        }
    }
    /* With nothing to gain, it is worse to be the mover. */
    float turn = hottest / 2 - 0.25F;
    lead += playout->mover == LEFT ? turn : -turn;
    return 0.5F + 0.5F * lead / (fabsf(lead) + CLEAR_LEAD);
}

BIT_CLONES static float finish(Playout *playout, gint64 deadline)
{
    const Model *model = playout->model;
    int turns = model->has_lead ? MOVES_BEFORE_LEAD : LONGEST_PLAYOUT;
    while (turns > 0 || playout->unfinished >= 0) {
        Player mover = playout->mover;
        PlayoutStep step = {0};
        if (!choose_step(playout, !model->is_misere, &step) && !choose_step(playout, false, &step))
            return (mover == LEFT) == model->is_misere;
        ModelPartKind kind = model->parts[step.part].kind;
        const ValueNode *lone = kind == MODEL_VALUE ? lone_value(playout) : NULL;
        if (lone != NULL)
            return lone->wins_first[mover] == (mover == LEFT);
        if (kind == MODEL_POSITION && turns % 16 == 0 && g_get_monotonic_time() > deadline)
            break;
        playout_step(playout, step);
        turns -= playout->mover != mover;
    }
    return model->has_lead ? chance_by_lead(playout) : 0.5F;
}

float playout_finish(Playout *playout, gint64 deadline)
{
    return finish(playout, deadline);
}
