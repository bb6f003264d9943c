#include "app/board/welcome.h"

#include "rules/ruleset.h"

/* A tree and a house. */
Sum *welcome_table(void)
{
    Place places[] = {
        {-170, 0},   {-170, 110}, {-250, 180}, {-170, 220}, {-90, 180}, {-225, 305},
        {-115, 305}, {40, 0},     {200, 0},    {40, 130},   {200, 130}, {120, 225},
    };
    Piece marks[G_N_ELEMENTS(places)] = {[0] = PIECE_BLOCK, [7] = PIECE_BLOCK, [8] = PIECE_BLOCK};
    Edge edges[] = {
        {0, 1, PIECE_LEFT},  {1, 2, PIECE_RIGHT}, {1, 3, PIECE_LEFT},   {1, 4, PIECE_RIGHT},
        {3, 5, PIECE_RIGHT}, {3, 6, PIECE_LEFT},  {7, 9, PIECE_RIGHT},  {8, 10, PIECE_RIGHT},
        {9, 10, PIECE_LEFT}, {9, 11, PIECE_LEFT}, {10, 11, PIECE_LEFT},
    };
    Graph graph = {G_N_ELEMENTS(places), G_N_ELEMENTS(edges), marks, edges, places};
    g_autoptr(Position) picture = position_new_graph(&ruleset_hackenbush, graph, NULL);
    return sum_of(picture);
}
