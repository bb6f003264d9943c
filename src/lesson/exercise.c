#include "lesson/exercise.h"

#include "base/i18n.h"

static const char *const names[] = {"", "winner", "move", "value", "draw", "play", NULL};

const char *ask_name(Ask ask)
{
    return names[ask];
}

bool page_asks(const Document *document, int page)
{
    g_autofree char *name = document_value(document, page, KEY_ASK);
    return name && *name;
}

static Exercise *refuse(const Document *document, int page, const char *key, const char *cause,
                        GError **error)
{
    document_refuse(document, page, key, error, "%s", cause);
    return NULL;
}

Exercise *exercise_read(const Document *document, int page, GError **error)
{
    g_autofree char *ask = document_value(document, page, KEY_ASK);
    g_autofree char *view = document_value(document, page, KEY_VIEW);
    g_autofree char *goal = document_value(document, page, KEY_GOAL);
    g_autofree char *you = document_value(document, page, KEY_YOU);
    g_autoptr(Exercise) exercise = g_new0(Exercise, 1);
    int index = ask ? fields_find(ask, names) : ASK_NOTHING;
    if (index < 0)
        return refuse(document, page, KEY_ASK,
                      /* Translators: leave the five quoted words in English. */
                      _("This must be “winner”, “move”, “value”, “draw” or “play”."), error);
    exercise->ask = index;
    if (exercise->ask != ASK_NOTHING && view && g_ascii_strcasecmp(view, "board") != 0)
        return refuse(document, page, KEY_ASK, _("Only a page of the board can ask a question."),
                      error);
    if (exercise->ask == ASK_DRAW && (!goal || !*goal))
        return refuse(document, page, KEY_GOAL, _("A drawing needs a value to aim for."), error);
    exercise->has_side = exercise->ask == ASK_PLAY && you;
    if (exercise->has_side && !page_player_from_name(you, &exercise->side))
        return refuse(document, page, KEY_YOU, _("This must be “Left” or “Right”."), error);
    exercise->goal = g_strdup(exercise->ask == ASK_DRAW ? goal : "");
    exercise->hint = document_words(document, page, KEY_HINT);
    exercise->afterword = document_words(document, page, KEY_AFTERWORD);
    return g_steal_pointer(&exercise);
}

Exercise *exercise_copy(const Exercise *exercise)
{
    Exercise *copy = g_memdup2(exercise, sizeof *exercise);
    copy->goal = g_strdup(exercise->goal);
    copy->hint = g_strdup(exercise->hint);
    copy->afterword = g_strdup(exercise->afterword);
    return copy;
}

void exercise_free(Exercise *exercise)
{
    g_free(exercise->goal);
    g_free(exercise->hint);
    g_free(exercise->afterword);
    g_free(exercise);
}

Player exercise_learner(const Exercise *exercise, Player mover)
{
    return exercise->ask == ASK_PLAY && exercise->has_side ? exercise->side : mover;
}
