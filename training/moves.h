/* The ways to finish a turn with a card in hand. */
enum { SWAP, FLIP, SKIP, PLAY, MAX_PLANS = 64 };

typedef struct {
    Grid grid; /* afterwards */
    int top;   /* of the discard pile, afterwards */
    int action, column, row;
} Plan;

static int may_enter(const Table *table, int seat, int column, int card) {
    if (card != JACK_OR_QUEEN && !(card == ZERO + 12 && table->rule[ACTION_CARDS])) return 1;
    for (int row = 0; row < ROWS; row++) {
        int there = table->cards[seat].at[column][row];
        if (table->shown[seat].at[column][row] != DOWN && (there == card || there == WILD)) return 1;
    }
    return 0;
}

/* Hidden slots in one column are interchangeable, and so are wholly hidden columns. */
static int repeats_a_slot(const Grid *grid, int column, int row) {
    for (int above = 0; above < row; above++)
        if (grid->at[column][above] == grid->at[column][row]) return 1;
    for (int left = 0; left < column; left++)
        if (!memcmp(grid->at[left], grid->at[column], ROWS)) return 1;
    return 0;
}

static Plan plan_for(const Grid *grid, int action, int column, int row, int face, int top) {
    Plan plan = {*grid, top, action, column, row};
    plan.grid.at[column][row] = face;
    return plan;
}

static int list_plans(const Table *table, int seat, int card, int taken, Plan *plans) {
    const Grid *grid = &table->shown[seat];
    int count = 0, under = table->pile_size - 1 - taken;
    int is_action = table->rule[ACTION_CARDS] && card >= ZERO && card <= ZERO + 2;
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < ROWS; row++) {
            if (repeats_a_slot(grid, column, row)) continue;
            int face = grid->at[column][row], hidden = face == DOWN;
            int thrown = hidden ? UNKNOWN : top_of(table->cards[seat].at[column][row]);
            if (may_enter(table, seat, column, card) && !(hidden && taken && table->rule[STRICT_DISCARD])) {
                plans[count++] = plan_for(grid, SWAP, column, row, face_of(card), thrown);
                for (int other = 0; card == WILD && other < ROWS; other++)
                    if (other != row && grid->at[column][other] < FACES)
                        plans[count++] = plan_for(grid, SWAP, column, row, grid->at[column][other], thrown);
            }
            if (hidden && !taken) plans[count++] = plan_for(grid, FLIP, column, row, TURNING, top_of(card));
            if (!hidden && is_action) {
                int changed = card == ZERO ? ZERO : face - (card - ZERO);
                int top = under < 0 ? UNKNOWN : top_of(table->pile[under]);
                plans[count++] = plan_for(grid, PLAY, column, row, changed < 0 ? 0 : changed, top);
            }
        }
    if (!taken && count_down(grid) == !table->rule[PLAY_OUT])
        plans[count++] = (Plan){*grid, top_of(card), SKIP, 0, 0};
    return count;
}

static int reveals_a_card(const Plan *plan) {
    return plan->action == FLIP || (plan->action == SWAP && plan->top == UNKNOWN);
}

/* The plan, once the card that it reveals is known. */
static Plan revealing(Plan plan, int card) {
    if (plan.action == SWAP) plan.top = top_of(card);
    else plan.grid.at[plan.column][plan.row] = face_when_turned(&plan.grid, plan.column, plan.row, card);
    return plan;
}

static void carry_out(Table *table, int seat, const Plan *plan, int card) {
    int8_t *slot = &table->cards[seat].at[plan->column][plan->row];
    table->shown[seat] = plan->grid;
    if (plan->action == SWAP) table->pile[table->pile_size++] = *slot, *slot = card;
    else if (plan->action != PLAY) table->pile[table->pile_size++] = card;
}
