/* A fast copy of one hole, for training only. It cuts two corners: a wild is named as soon as it shows, and
   is never played as an action card. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ROWS comes from the compiler's command line, so that loops over a column unroll. */
enum { COLUMNS = 4, MAX_SEATS = 8, MAX_CARDS = 192, ROUND_LIMIT = 50 };

/* A face is a value plus 5. A slot shows a face, or is DOWN, or is TURNING: chosen to flip but not yet seen. */
enum { FACES = 18, ZERO = 5, DOWN = 18, TURNING = 19 };
/* A card is a face or one of these. */
enum { WILD = 18, ACE_OR_KING = 19, JACK_OR_QUEEN = 20, KINDS = 21 };
/* The top of the discard pile is a face, WILD, or one of these. */
enum { UNKNOWN = 19, DRAWING = 20 };
enum { STRICT_DISCARD, PLAY_OUT, ACTION_CARDS, WILDS, OLD_EDITION, HOUSE_RULES };

typedef struct { int8_t at[COLUMNS][ROWS]; } Grid;

typedef struct {
    int seats, rule[HOUSE_RULES];
    Grid shown[MAX_SEATS], cards[MAX_SEATS];
    int8_t deck[MAX_CARDS], pile[MAX_CARDS];
    int deck_size, pile_size, round, last_turns;
    float kind_odds[KINDS], odds[FACES], mean; /* of the cards that nobody has seen */
} Table;

static uint64_t random_state;

static uint32_t random_bits(void) {
    random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
    return random_state >> 32;
}
static int below(int limit) { return (uint64_t)random_bits() * limit >> 32; }
static float between(float low, float high) { return low + (high - low) * (random_bits() / 4294967296.0); }
static int chance(float odds) { return between(0, 1) < odds; }

static int face_of(int card) {
    return card == WILD ? 0 : card == ACE_OR_KING ? ZERO : card == JACK_OR_QUEEN ? ZERO + 10 : card;
}
static int top_of(int card) { return card == WILD ? WILD : face_of(card); }

static int count_down(const Grid *grid) {
    int down = 0;
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < ROWS; row++) down += grid->at[column][row] == DOWN;
    return down;
}

static void shuffle_deck(Table *table) {
    for (int i = table->deck_size - 1; i > 0; i--) {
        int j = below(i + 1), card = table->deck[i];
        table->deck[i] = table->deck[j];
        table->deck[j] = card;
    }
}

static void add_cards(Table *table, int card, int copies) {
    while (copies--) table->deck[table->deck_size++] = card;
}

static int draw_card(Table *table) {
    if (!table->deck_size) {
        table->deck_size = table->pile_size - 1;
        memcpy(table->deck, table->pile, table->deck_size);
        table->pile[0] = table->pile[table->deck_size];
        table->pile_size = 1;
        shuffle_deck(table);
    }
    return table->deck[--table->deck_size];
}

/* What a card shows once it is turned up: a wild copies a neighbour when cancelling beats its own -5. */
static int face_when_turned(const Grid *grid, int column, int row, int card) {
    if (card != WILD) return face_of(card);
    int first = grid->at[column][(row + 1) % ROWS];
    int last = grid->at[column][(row + ROWS - 1) % ROWS];
    return first == last && first < FACES && (first - ZERO) * (ROWS - 1) >= 5 ? first : 0;
}

static void turn_up(Table *table, int seat, int column, int row) {
    Grid *grid = &table->shown[seat];
    grid->at[column][row] = face_when_turned(grid, column, row, table->cards[seat].at[column][row]);
}

static void count_unseen(Table *table) {
    int copies[KINDS] = {0}, unseen = table->deck_size;
    for (int i = 0; i < table->deck_size; i++) copies[table->deck[i]]++;
    for (int seat = 0; seat < table->seats; seat++)
        for (int column = 0; column < COLUMNS; column++)
            for (int row = 0; row < ROWS; row++)
                if (table->shown[seat].at[column][row] == DOWN) copies[table->cards[seat].at[column][row]]++, unseen++;
    memset(table->odds, 0, sizeof table->odds);
    table->mean = 0;
    for (int card = 0; card < KINDS; card++) {
        table->kind_odds[card] = copies[card] / fmaxf(unseen, 1);
        table->odds[face_of(card)] += table->kind_odds[card];
        table->mean += table->kind_odds[card] * (face_of(card) - ZERO);
    }
}

static void deal(Table *table, int big_deck) {
    add_cards(table, 0, big_deck ? 6 : 4);
    for (int face = ZERO; face < FACES; face++) add_cards(table, face, big_deck ? 12 : 8);
    if (table->rule[WILDS]) add_cards(table, WILD, 4);
    if (table->rule[OLD_EDITION])
        add_cards(table, ZERO - 3, 4), add_cards(table, ACE_OR_KING, 8), add_cards(table, JACK_OR_QUEEN, 8);
    shuffle_deck(table);
    for (int seat = 0; seat < table->seats; seat++) {
        memset(&table->shown[seat], DOWN, sizeof(Grid));
        for (int column = 0; column < COLUMNS; column++)
            for (int row = 0; row < ROWS; row++) table->cards[seat].at[column][row] = draw_card(table);
        /* As many opening flips as rows, mostly in different columns. */
        for (int flip = 0; flip < ROWS; flip++) turn_up(table, seat, chance(0.25) ? 0 : flip, flip);
    }
    table->pile[table->pile_size++] = draw_card(table);
}
