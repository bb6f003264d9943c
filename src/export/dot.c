/* A lattice for Graphviz: a node for each value, and an edge up each cover. */
#include "export/back-ends.h"

static void put_string(GString *file, const char *text)
{
    g_string_append_c(file, '"');
    for (const char *at = text; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(file, '\\');
        /* Graphviz reads entities even in a plain label. */
        if (*at == '&')
            g_string_append(file, "&amp;");
        else
            g_string_append_c(file, *at);
    }
    g_string_append_c(file, '"');
}

/* The class is also put in words, so that nothing depends on colour alone. */
static void put_node(GString *file, const PaperLayout *paper, DayNode node)
{
    const LatticeScene *scene = &paper->illustration->scene;
    NodeLook look = lattice_node_look(scene, node);
    int class = scene->classes ? scene->classes->classes[node] : NO_CLASS;
    g_string_append_printf(file, "  n%u [label=", node);
    put_string(file, day_chart_label(scene->chart, node));
    if (class != NO_CLASS) {
        g_string_append(file, ", xlabel=");
        put_string(file, scene->classes->names->pdata[class]);
    }
    if (look.marker.ink != INK_DIM)
        g_string_append_printf(file, ", color=\"#%06x\"",
                               colour_rgb(palette_colour(paper->palette, look.marker.ink)));
    if (node == scene->selected || node == scene->pinned)
        g_string_append(file, ", peripheries=2");
    if (look.highlighted)
        g_string_append(file, ", penwidth=3");
    g_string_append(file, "];\n");
}

GBytes *export_as_dot(const PaperLayout *paper)
{
    const Illustration *illustration = paper->illustration;
    const Day *day = illustration->chart->day;
    GString *file = g_string_new(NULL);
    g_string_append_printf(file,
                           "// The values born by day %d. An edge a -> b means that b covers a.\n"
                           "digraph day%d {\n"
                           "  graph [rankdir=BT, ranksep=0.3, fontname=\"DejaVu Sans\"];\n"
                           "  node [shape=box, style=rounded, width=0.4, height=0.3, "
                           "fontname=\"DejaVu Sans\"];\n"
                           "  edge [arrowhead=none];\n",
                           day_number(day), day_number(day));
    if (*illustration->title) {
        g_string_append(file, "  graph [labelloc=t, label=");
        put_string(file, illustration->title);
        g_string_append(file, "];\n");
    }
    for (DayNode node = 0; node < day_size(day); node++)
        put_node(file, paper, node);
    for (DayNode low = 0; low < day_size(day); low++) {
        DayNodes covers = day_upper_covers(day, low);
        for (size_t i = 0; i < covers.count; i++)
            g_string_append_printf(file, "  n%u -> n%u;\n", low, covers.at[i]);
    }
    g_string_append(file, "}\n");
    return g_string_free_to_bytes(file);
}
