/* The pages that a pupil gets. On paper Left is called Black and Right is called White. */
#include "base/i18n.h"
#include "worksheet/compositor.h"
#include "worksheet/glossary.h"
#include "worksheet/recipe.h"

#define INDENT 26.0
#define THIN_RULE 0.5
#define TICK_BOX 9.0
#define CHOICE_PITCH 16.0
#define CHOICE_COLUMN 168.0
#define PICTURE_HEIGHT 86.0
#define TALL_PICTURE_HEIGHT 104.0
#define WORKING_HEIGHT 40.0 /* under a pair of boards, which leaves no room beside it */
#define EXAMPLE_HEIGHT 50.0
#define TALL_EXAMPLE_HEIGHT 72.0
#define MOST_CHOICES 4

/* A label and a line to write on. */
static void add_blank(Compositor *compositor, const char *label, Box box)
{
    double taken = compositor_measure(compositor, label, FACE_BODY, box.width).width + 6;
    compositor_write(compositor, label, FACE_BODY, box);
    Box line = {box.x + taken, box.y + 11, box.width - taken, THIN_RULE};
    compositor_add(compositor, (PageItem){.kind = ITEM_RULE, .box = line});
}

static void add_paragraph(Compositor *compositor, const char *text)
{
    Box frame = compositor->frame;
    frame.y = compositor->y;
    compositor->y += compositor_write(compositor, text, FACE_SMALL, frame) + 5;
}

static void add_value_rules(Compositor *compositor)
{
    add_paragraph(compositor,
                  _("Values count in favour of Black, who is Left: one spare move for Black is "
                    "worth 1, and one for White is worth −1. A game that the second player "
                    "wins is worth 0, and a single move that either may make is worth ∗."));
    add_paragraph(
        compositor,
        _("Values add up: two spare moves for Black are worth 2. A game is worth 2 if the "
          "second player wins it once White is given two spare moves."));
    unsigned families = 0;
    for (int number = 0; number < compositor->sheet->order.count; number++) {
        const Problem *problem = worksheet_problem(compositor->sheet, compositor->version, number);
        if (problem->kind == PROBLEM_VALUE)
            families |= glossary_families(problem->values[0]);
    }
    for (ValueFamily family = 0; family < FAMILY_COUNT; family++)
        if (families >> family & 1)
            add_paragraph(compositor, glossary_line(family));
}

static void add_front_matter(Compositor *compositor)
{
    g_autofree char *label = g_strdup_printf(_("Version %c"), version_letter(compositor->version));
    compositor_open_part(compositor, label);
    Box frame = compositor->frame;
    double y = compositor->y + 8;
    add_blank(compositor, _("Name"), (Box){frame.x, y, 0.64 * frame.width, 0});
    add_blank(compositor, _("Date"), (Box){frame.x + 0.68 * frame.width, y, 0.32 * frame.width, 0});
    compositor->y = y + 26;

    unsigned kinds = 0;
    for (int number = 0; number < compositor->sheet->order.count; number++)
        kinds |= 1U << worksheet_problem(compositor->sheet, 0, number)->kind;
    add_paragraph(compositor,
                  _("Two players, Black and White, take turns. Whoever has no move loses. Suppose "
                    "that both play as well as they can. To play a problem on a computer, type the "
                    "line at its foot into Upstar, where Black is blue and White is red."));
    if (kinds & 1U << PROBLEM_VALUE)
        add_value_rules(compositor);
    if (kinds & 1U << PROBLEM_SUM)
        add_paragraph(compositor, _("When two boards are joined by +, a turn is one move on "
                                    "whichever board you choose."));
    if (kinds & 1U << PROBLEM_COMPARE)
        add_paragraph(compositor,
                      _("To compare G with H, play G beside a copy of H in which the players have "
                        "changed places. G > H if Black wins whoever starts, G < H if White does, "
                        "G = H if the second player wins, and G ‖ H if the first player does."));
}

static bool is_tall(const Problem *problem)
{
    const Ruleset *game = problem_game(problem);
    return game == &ruleset_pawns || game == &ruleset_hackenbush || game == &ruleset_poker_nim;
}

static const char *question_of(const Problem *problem)
{
    switch (problem->kind) {
    case PROBLEM_MOVE:
        if (problem_game(problem)->impartial)
            return _("It is your turn. Mark a winning move.");
        return problem->mover == LEFT ? _("It is Black’s turn. Mark a winning move.")
                                      : _("It is White’s turn. Mark a winning move.");
    case PROBLEM_VALUE:
        return _("What is this position worth?");
    case PROBLEM_SUM:
        return _("Who wins when these are played together?");
    case PROBLEM_COMPARE:
        return _("How does G compare with H?");
    default:
        return _("Who wins?");
    }
}

/* Returns how many there are. */
static int choices_of(const Problem *problem, const char *choices[MOST_CHOICES])
{
    bool compares = problem->kind == PROBLEM_COMPARE;
    int count = 0;
    if (problem->kind == PROBLEM_MOVE || problem->kind == PROBLEM_VALUE)
        return 0;
    if (!problem_game(problem)->impartial) {
        choices[count++] = compares ? "G > H" : _("Black, whoever starts");
        choices[count++] = compares ? "G < H" : _("White, whoever starts");
    }
    choices[count++] = compares ? "G ‖ H" : _("The first player");
    choices[count++] = compares ? "G = H" : _("The second player");
    return count;
}

static double picture_height(const Problem *problem)
{
    return is_tall(problem) ? TALL_PICTURE_HEIGHT : PICTURE_HEIGHT;
}

static double problem_height(const Problem *problem)
{
    return 48 + picture_height(problem) +
           (problem_kind_is_pair(problem->kind) ? WORKING_HEIGHT : 0);
}

/* At the foot of the room to work, which ends at `bottom`. */
static void add_answer_space(Compositor *compositor, const Problem *problem, double bottom)
{
    Box frame = compositor->frame;
    double east = frame.x + frame.width;
    if (problem->kind == PROBLEM_VALUE)
        add_blank(compositor, _("Value:"),
                  (Box){east - CHOICE_COLUMN, bottom - CHOICE_PITCH, CHOICE_COLUMN, 0});
    const char *choices[MOST_CHOICES];
    int count = choices_of(problem, choices);
    double width = 0;
    for (int i = 0; i < count; i++)
        width = MAX(width, compositor_measure(compositor, choices[i], FACE_SMALL, east).width + 1);
    for (int i = 0; i < count; i++) {
        Box words = {east - width, bottom - (count - i) * CHOICE_PITCH, width, 0};
        Box tick = {words.x - TICK_BOX - 6, words.y + 0.5, TICK_BOX, TICK_BOX};
        compositor_add(compositor, (PageItem){.kind = ITEM_FRAME, .box = tick});
        compositor_write(compositor, choices[i], FACE_SMALL, words);
    }
}

/* The text that reopens it. A comparison has a line for each board, and so has a long sum. */
static void add_texts(Compositor *compositor, const Problem *problem, Box box)
{
    const Sum *boards = problem->boards;
    g_autofree char *whole = sum_text(boards);
    bool compares = problem->kind == PROBLEM_COMPARE;
    if (!compares &&
        (boards->count == 1 ||
         compositor_measure(compositor, whole, FACE_CODE, 2 * box.width).width <= box.width)) {
        compositor_write(compositor, whole, FACE_CODE, box);
        return;
    }
    for (int i = 0; i < boards->count; i++) {
        g_autofree char *text = position_text(boards->parts[i]);
        Box line = {box.x, box.y + 11 * (i - 1), box.width, 0};
        const char *lead = compares ? (i == 0 ? "G" : "H") : (i == 0 ? "" : "+");
        compositor_write(compositor, lead, compares ? FACE_SMALL_STRONG : FACE_CODE,
                         (Box){line.x - 13, line.y, 13, 0});
        compositor_write(compositor, text, FACE_CODE, line);
    }
}

static void add_problem(Compositor *compositor, const Problem *problem, int number)
{
    double height = problem_height(problem);
    compositor_make_room(compositor, height);
    Box frame = compositor->frame;
    Box body = {frame.x + INDENT, compositor->y + 8, frame.width - INDENT, 0};
    compositor_rule(compositor, compositor->y, THIN_RULE);
    g_autofree char *numeral = g_strdup_printf("%d.", number + 1);
    compositor_write(compositor, numeral, FACE_STRONG, (Box){frame.x, body.y, 2 * INDENT, 0});
    compositor_write(compositor, question_of(problem), FACE_BODY, body);

    bool is_pair = problem_kind_is_pair(problem->kind);
    Box picture = {body.x, body.y + 18, is_pair ? body.width : 0.6 * body.width,
                   picture_height(problem)};
    if (is_pair && problem_game(problem)->shape != SHAPE_STRIP)
        picture.width = problem->kind == PROBLEM_SUM ? 0.7 * body.width : 0.86 * body.width;
    if (is_pair && problem_game(problem)->shape == SHAPE_STRIP)
        picture.height *= 0.55;
    compositor_add(compositor,
                   (PageItem){.kind = ITEM_QUESTION, .box = picture, .problem = problem});
    compositor->y += height;
    add_answer_space(compositor, problem, compositor->y - (is_pair ? 25 : 14));
    body.y = compositor->y - 15;
    add_texts(compositor, problem, body);
}

/* The heading, the rules and a move by each player, kept with the first problem. */
static void add_rules(Compositor *compositor, const Problem *first)
{
    const Ruleset *game = problem_game(first);
    const char *rules = _(recipe_of(game)->rules);
    Box frame = compositor->frame;
    double example_height =
        is_tall(first) && !game->played_on_edges ? TALL_EXAMPLE_HEIGHT : EXAMPLE_HEIGHT;
    double rules_height = compositor_measure(compositor, rules, FACE_BODY, frame.width).height;
    compositor_make_room(compositor, rules_height + example_height + 62 + problem_height(first));

    compositor_rule(compositor, compositor->y + 4, 1.4);
    frame.y = compositor->y + 12;
    compositor_write(compositor, _(game->title), FACE_HEADING, frame);
    frame.y += 21;
    compositor_write(compositor, rules, FACE_BODY, frame);
    frame.y += rules_height + 7;
    for (Player player = LEFT; player <= RIGHT; player++) {
        Box half = {frame.x + player * frame.width / 2, frame.y, frame.width / 2 - 14,
                    example_height};
        const char *caption = player == LEFT ? _("A move by Black") : _("A move by White");
        if (game->impartial)
            caption = player == LEFT ? _("A move") : _("Another move");
        compositor_write(compositor, caption, FACE_SMALL, half);
        half.y += 14;
        compositor_add(
            compositor,
            (PageItem){.kind = ITEM_EXAMPLE, .box = half, .problem = first, .player = player});
    }
    compositor->y = frame.y + example_height + 22;
}

void compose_problems(Compositor *compositor)
{
    add_front_matter(compositor);
    const Ruleset *game = NULL;
    for (int number = 0; number < compositor->sheet->order.count; number++) {
        const Problem *problem = worksheet_problem(compositor->sheet, compositor->version, number);
        if (problem_game(problem) != game)
            add_rules(compositor, problem);
        game = problem_game(problem);
        add_problem(compositor, problem, number);
    }
}
