// Made by `npm run compile` from survey.core.ts.
// @ts-nocheck
import type { Core } from "../../../../hal/ports/core.ts";
export function interpret($words: Int32Array): Core {
    const $halves = new Uint16Array($words.buffer);
    const $bytes = new Uint8Array($words.buffer);
    const Flood_labels = new Int32Array($words.buffer, $words[6] + 24);
    const Grid_marks = new Uint8Array($words.buffer, $words[18] + 56);
    const Grid_crossed = new Uint8Array($words.buffer, $words[19] + 56);
    const Grid_cells = new Uint8Array($words.buffer, $words[17] + 56);
    const CellQueue_slots = new Uint16Array($words.buffer, $words[24] + 96);
    function CellQueue_add(cell) {
        const slot = $words[27];
        $words[27] = slot ? slot - 1 : $words[25];
        CellQueue_slots[slot] = cell;
    }
    function Flood_addTarget(cell) {
        Flood_labels[cell] = 0;
        CellQueue_add(cell);
    }
    function Flood_addIfTarget(cell) {
        const isGoal = $words[8] == -1 && (Grid_marks[cell] & 1) != 0;
        if (isGoal || $words[8] == -2 && Grid_crossed[cell] & (~Grid_cells[cell] >> 4 & 15))
            Flood_addTarget(cell);
    }
    function Flood_seed(effort) {
        const end = $words[13];
        const first = Math.max(0, end - effort);
        const labels = ($words[6] >> 2) + 6;
        const hints = $words[8] == -2 ? $words[19] + 56 : $words[18] + 56;
        let cell = end;
        do {
            Flood_labels[--cell] = 1073741824;
            if ($bytes[hints + cell])
                Flood_addIfTarget(cell);
        } while (cell > first);
        if (!first && $words[8] >= 0)
            Flood_addTarget($words[8]);
        $words[13] = first;
        return effort - (end - first);
    }
    function CellQueue_take() {
        const slot = $words[26];
        $words[26] = slot ? slot - 1 : $words[25];
        return CellQueue_slots[slot];
    }
    function Flood_tollOf(cell, way) {
        let toll = $words[10];
        if (~Grid_cells[cell] >> 4 & 15 & way) {
            toll = $words[11];
            if (Grid_marks[cell + $words[(way >> 1) - (way >> 3) + 20]] & ~Grid_marks[cell] & 1)
                toll *= $words[15];
        }
        const ways = Flood_labels[cell] & 15;
        return toll && $words[12] && ways && !(ways & ((way << 2 | way >> 2) & 15)) ? toll + 1 : toll;
    }
    function Flood_relax(cell, cost, way) {
        const before = Flood_labels[cell];
        const gain = (before >> 5) - cost;
        if (gain < 0)
            return;
        const after = gain ? cost << 5 | 16 | way : before | way | ($words[12] ? 16 : 0);
        Flood_labels[cell] = after;
        if (after & ~before & 16)
            CellQueue_add(cell);
    }
    function Flood_spread(cell) {
        const labels = ($words[6] >> 2) + 6;
        const label = Flood_labels[cell] & ~16;
        Flood_labels[cell] = label;
        if (label >> 5 >= Flood_labels[$words[9]] >> 5)
            return;
        for (let onward = ~(Grid_cells[cell] | label) & 15; onward; onward &= onward - 1) {
            const way = onward & -onward;
            const next = cell + $words[(way >> 1) - (way >> 3) + 20];
            const isPlain = Grid_cells[cell] & way * 16 && !$words[12];
            const toll = isPlain ? $words[10] : Flood_tollOf(cell, way);
            if (toll)
                Flood_relax(next, (label >> 5) + toll, (way << 2 | way >> 2) & 15);
        }
    }
    function Flood_advance(effort) {
        if ($words[13])
            return Flood_seed(effort);
        for (; effort > 0 && !($words[26] == $words[27]); effort -= 8)
            Flood_spread(CellQueue_take());
        $words[7] = !($words[26] == $words[27]);
        return effort;
    }
    function Route_begin(heading) {
        $bytes.subarray($words[19] + 56, $words[19] + $words[15] + 56).fill(0);
        $words[2] = 0;
        $words[4] = $words[16];
        $words[5] = heading;
    }
    function Route_discard() {
        $words[2] = -1;
    }
    function _firstWay(ways, heading, turns) {
        while (!(ways >> (heading + turns & 3) & 1))
            turns >>= 2;
        return heading + turns & 3;
    }
    const Route_headings = new Uint8Array($words.buffer, $words[3] + 8);
    function Route_extend(heading) {
        $words[5] = heading;
        Route_headings[$words[2]++] = heading;
        Grid_crossed[$words[4]] |= 1 << heading;
        $words[4] = $words[4] + $words[heading + 20];
        Grid_crossed[$words[4]] |= 1 << (heading ^ 2);
    }
    function Route_descend() {
        const ways = Flood_labels[$words[4]] & 15;
        if (ways)
            Route_extend(_firstWay(ways, $words[5], 180));
        return ways != 0;
    }
    function Router_advance(effort) {
        if ($words[7])
            return Flood_advance(effort);
        if ($words[0]) {
            $words[0] = false;
            $words[1] = Flood_labels[$words[16]] >> 5 != 33554432;
            Route_begin(0);
            if (!$words[1])
                Route_discard();
        }
        else {
            $words[1] = Route_descend();
        }
        return effort - 6;
    }
    function Survey_advance(effort) {
        Router_advance(effort);
        return $words[7] || $words[0] || $words[1];
    }
    function Grid_enclose() {
        const topRow = $words[15] - $words[14];
        $words[20] = $words[14];
        $words[21] = 1;
        $words[22] = -$words[14];
        $words[23] = -1;
        for (let x = 0; x < $words[14]; x++) {
            Grid_cells[topRow + x] |= 17;
            Grid_cells[x] |= 68;
        }
        for (let row = 0; row <= topRow; row += $words[14]) {
            Grid_cells[row + $words[14] - 1] |= 34;
            Grid_cells[row] |= 136;
        }
    }
    function Survey_enclose() {
        Grid_enclose();
    }
    function Grid_learn(cell, walls) {
        const news = ~Grid_cells[cell] >> 4 & 15;
        if (!news)
            return;
        $halves[($words[28]++ & 63) + 58] = cell << 4 | news;
        for (let heading = 0; heading < 4; heading++) {
            if (!(news >> heading & 1))
                continue;
            const wall = 16 | walls >> heading & 1;
            Grid_cells[cell] |= wall << heading;
            Grid_cells[cell + $words[heading + 20]] |= wall << (heading ^ 2);
        }
    }
    function Survey_learn(cell, walls) {
        Grid_learn(cell, walls);
    }
    const _OPEN_TOLLS = new Int32Array([1, 1, 1, 0, 10, 10, 1025, 1025]);
    const _UNKNOWN_TOLLS = new Int32Array([1, 1, 0, 1, 13, 7, 1026, 0]);
    function CellQueue_clear(cellCount) {
        $words[25] = cellCount;
        $words[26] = 0;
        $words[27] = 0;
    }
    function Flood_begin(target, tolls, until) {
        $words[8] = target;
        $words[9] = until == -1 ? $words[15] : until;
        Flood_labels[$words[15]] = 1073741824;
        $words[10] = _OPEN_TOLLS[tolls];
        $words[11] = _UNKNOWN_TOLLS[tolls];
        $words[12] = tolls == 1 || tolls == 7;
        $words[13] = $words[15];
        $words[7] = true;
        CellQueue_clear($words[15]);
    }
    function Router_floodFrom(target, tolls, until) {
        Flood_begin(target, tolls, until);
    }
    function Survey_beginFlood(isHopeful) {
        Router_floodFrom(-1, isHopeful ? 0 : 2, -1);
    }
    function Router_findShortest(isHopeful) {
        Route_discard();
        Router_floodFrom(-1, isHopeful ? 6 : 7, $words[16]);
        $words[0] = true;
    }
    function Survey_beginRoute(start, isHopeful) {
        $words[16] = start;
        Router_findShortest(isHopeful);
    }
    return (method, a, b) => {
        if (method === 0)
            return Survey_advance(a | 0) | 0;
        if (method === 1)
            return Survey_enclose() | 0;
        if (method === 2)
            return Survey_learn(a | 0, b | 0) | 0;
        if (method === 3)
            return Survey_beginFlood(a | 0) | 0;
        if (method === 4)
            return Survey_beginRoute(a | 0, b | 0) | 0;
        return 0;
    };
}
