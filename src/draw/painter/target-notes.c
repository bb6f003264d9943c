#include "draw/painter/target-notes.h"

#include "base/i18n.h"

#include <string.h>

/* The step of a move's pick that follows those already chosen, or NO_TARGET if they lead
 * elsewhere. */
static int64_t next_step(const Painter *painter, const Position *position, const Look *look,
                         Ply ply, bool *completes)
{
    Pick pick = painter->pick_of(position, ply.player, ply.move);
    int chosen = look->pick.count;
    if (pick.count <= chosen || (chosen > 0 && ply.player != look->player) ||
        memcmp(pick.steps, look->pick.steps, chosen * sizeof pick.steps[0]) != 0)
        return NO_TARGET;
    *completes = pick.count == chosen + 1;
    return pick.steps[chosen];
}

/* A target is known to lose only when all its moves do. */
static Prospect better_verdict(Prospect first, Prospect second)
{
    if (first == PROSPECT_WINNING || second == PROSPECT_WINNING)
        return PROSPECT_WINNING;
    return first == second ? first : PROSPECT_UNKNOWN;
}

static TargetNote *note_of(GHashTable *notes, int64_t target)
{
    TargetNote *note = g_hash_table_lookup(notes, &target);
    if (!note) {
        note = g_new(TargetNote, 1);
        *note = (TargetNote){.target = target};
        g_hash_table_insert(notes, &note->target, note);
    }
    return note;
}

GHashTable *target_notes_new(const Painter *painter, const Position *position, const Look *look)
{
    GHashTable *notes = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    bool completes = false;
    for (size_t i = 0; i < look->mark_count; i++) {
        const MoveMark *mark = &look->marks[i];
        TargetNote *note =
            note_of(notes, next_step(painter, position, look, mark->ply, &completes));
        note->verdict = note->marked ? better_verdict(note->verdict, mark->verdict) : mark->verdict;
        note->label = completes && !note->marked ? mark->label : NULL;
        note->marked = true;
    }
    if (look->hint)
        note_of(notes, next_step(painter, position, look, *look->hint, &completes))->hinted = true;
    return notes;
}

char *target_note_words(const TargetNote *note)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (note->hinted)
        g_strv_builder_add(builder, _("This is the hint."));
    if (note->verdict != PROSPECT_UNKNOWN)
        g_strv_builder_add(builder,
                           note->verdict == PROSPECT_WINNING ? _("It wins.") : _("It loses."));
    g_autofree char *value =
        note->label ? g_strdup_printf(_("It leads to %s."), note->label) : NULL;
    if (value)
        g_strv_builder_add(builder, value);
    g_auto(GStrv) sentences = g_strv_builder_end(builder);
    return g_strjoinv(" ", sentences);
}
