#include "export/motif.h"

static const char *const kind_names[] = {
    [MOTIF_BOARD] = "board",
    [MOTIF_THERMOGRAPH] = "thermograph",
    [MOTIF_TREE] = "tree",
    [MOTIF_LATTICE] = "lattice",
    [MOTIF_NUMBERS] = "numbers",
    [MOTIF_SCALES] = "scales",
    [MOTIF_ARITHMETIC] = "arithmetic",
    [MOTIF_STEP] = "step",
};

const char *motif_kind_name(MotifKind kind)
{
    return kind_names[kind];
}

bool motif_kind_from_name(const char *name, MotifKind *kind)
{
    for (*kind = 0; *kind < MOTIF_KIND_COUNT; ++*kind)
        if (g_str_equal(name, kind_names[*kind]))
            return true;
    return false;
}

static Sum *keep(const Sum *sum)
{
    return sum ? sum_ref(sum) : NULL;
}

Motif *motif_new(MotifKind kind, const Sum *sum)
{
    Motif *motif = g_new(Motif, 1);
    *motif = (Motif){.kind = kind, .sum = keep(sum), .with_values = kind == MOTIF_TREE};
    return motif;
}

static MotifKind kind_shown(const Sight *sight)
{
    static const MotifKind kinds[VIEW_COUNT] = {[VIEW_LATTICE] = MOTIF_LATTICE,
                                                [VIEW_NUMBERS] = MOTIF_NUMBERS,
                                                [VIEW_WHY] = MOTIF_STEP,
                                                [VIEW_TREE] = MOTIF_TREE};
    MotifKind kind;
    /* Each tab of Numbers has the name of its motif. */
    if (sight->view == VIEW_NUMBERS && sight->tab && motif_kind_from_name(sight->tab, &kind))
        return kind;
    return kinds[sight->view];
}

Motif *motif_of_page(const Page *page)
{
    const Sight *sight = &page->sight;
    const Sum *sum = history_now(page->history);
    g_autoptr(WhyRequest) request = sight->view == VIEW_WHY ? sight_request(sight, sum) : NULL;
    Motif borrowed = {
        .kind = kind_shown(sight),
        .sum = (Sum *)sum,
        .other = sight->other,
        .request = request,
        .step = sight->step,
        .with_values = sight->view == VIEW_TREE,
        .is_canonical = sight->is_canonical,
        .is_shared = sight->is_shared,
        .unfolded = sight->unfolded ? sight->unfolded : (char *)"",
        .day = sight->day,
        .colouring = sight->colouring,
        .selected = {page->selected[0], page->selected[1]},
        .number = sight->number ? sight->number : (char *)"0",
        .bounds = {sight->bounds[LEFT], sight->bounds[RIGHT]},
        .operands = {sight->operands[0], sight->operands[1]},
        .is_product = sight->is_product,
    };
    return motif_copy(&borrowed);
}

Motif *motif_copy(const Motif *motif)
{
    Motif *copy = g_memdup2(motif, sizeof *motif);
    copy->title = g_strdup(motif->title);
    copy->sum = keep(motif->sum);
    copy->other = g_strdup(motif->other);
    copy->request = motif->request ? why_request_copy(motif->request) : NULL;
    copy->unfolded = g_strdup(motif->unfolded);
    copy->highlighted = motif->highlighted ? g_bytes_ref(motif->highlighted) : NULL;
    copy->number = g_strdup(motif->number);
    for (int i = 0; i < 2; i++) {
        copy->selected[i] = keep(motif->selected[i]);
        copy->bounds[i] = g_strdup(motif->bounds[i]);
        copy->operands[i] = g_strdup(motif->operands[i]);
    }
    copy->camera = NULL;
    if (motif->camera)
        motif_set_camera(copy, motif->camera);
    return copy;
}

void motif_set_camera(Motif *motif, const LineCamera *camera)
{
    if (!motif->camera) {
        motif->camera = g_new0(LineCamera, 1);
        line_camera_init(motif->camera);
    }
    mpq_set(motif->camera->middle, camera->middle);
    motif->camera->depth = camera->depth;
}

void motif_free(Motif *motif)
{
    if (!motif)
        return;
    g_free(motif->title);
    g_clear_pointer(&motif->sum, sum_unref);
    g_free(motif->other);
    g_clear_pointer(&motif->request, why_request_free);
    g_free(motif->unfolded);
    g_bytes_unref(motif->highlighted);
    g_free(motif->number);
    for (int i = 0; i < 2; i++) {
        g_clear_pointer(&motif->selected[i], sum_unref);
        g_free(motif->bounds[i]);
        g_free(motif->operands[i]);
    }
    if (motif->camera)
        line_camera_clear(motif->camera);
    g_free(motif->camera);
    g_free(motif);
}
