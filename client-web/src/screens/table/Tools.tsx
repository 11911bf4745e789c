import { useEffect, useState } from "preact/hooks";
import type { MessageId } from "../../../generated/catalogues";
import { type Board, type DraftStatus, Order } from "../../../generated/core";
import { Button } from "../../controls/Button";
import { Panel } from "../../controls/Panel";
import { act, coreOf } from "../../core/core";
import { t } from "../../state/words";

/** Ctrl with each of these letters, or with Enter, unless something is being typed or read. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const action = actions[event.shiftKey && key === "z" ? "y" : key];
      if (!action || !(event.ctrlKey || event.metaKey) || event.repeat || document.querySelector("dialog[open]"))
        return;
      event.preventDefault();
      act(action);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

const orders: Record<Order, [icon: string, name: MessageId]> = {
  [Order.byRuns]: ["runs", "board.by_runs"],
  [Order.byGroups]: ["groups", "board.by_groups"],
  [Order.readySets]: ["sets", "board.ready_sets"],
};

/** Undo, Sort, and the panel of all that is needed less often. */
export function Tools({ board, draft }: { board: Board; draft: DraftStatus }) {
  const [open, setOpen] = useState(false);
  useShortcuts({ z: () => coreOf(board).undo(board), y: () => coreOf(board).redo(board) });
  const [orderIcon, orderName] = orders[draft.nextOrder];
  const tool = (id: MessageId, action: () => void, enabled = true) => (
    <Button
      label={t(id)}
      disabled={!enabled}
      onClick={() => {
        setOpen(false);
        act(action);
      }}
    />
  );
  return (
    <>
      <Button
        class="tool"
        icon="undo"
        label={t("board.undo")}
        disabled={!draft.canUndo}
        onClick={() => act(() => coreOf(board).undo(board))}
      />
      <Button
        class="tool"
        icon={orderIcon}
        label={t("board.arrange")}
        description={t(orderName)}
        onClick={() => act(() => coreOf(board).sortNext(board))}
      />
      {draft.pickingSeveral ? (
        <Button
          class="tool worded"
          primary
          chosen
          label={t("board.stop_picking")}
          onClick={() => act(() => coreOf(board).pickSeveral(board, false))}
        />
      ) : (
        <Button class="tool" icon="tools" label={t("board.tools")} onClick={() => setOpen(true)} />
      )}
      {open && (
        <Panel title={t("board.tools_title")} onClose={() => setOpen(false)}>
          <div class="pairs">
            {tool("board.zoom_out", () => coreOf(board).zoomStep(board, -1), coreOf(board).scene(board).zoom > 1)}
            {tool("board.zoom_in", () => coreOf(board).zoomStep(board, 1))}
            {tool("board.start_over", () => coreOf(board).startOver(board), draft.editable && draft.touched)}
            {tool("board.redo", () => coreOf(board).redo(board), draft.canRedo)}
            {tool("board.pick_several", () => coreOf(board).pickSeveral(board, true), draft.editable)}
            {tool("board.tidy", () => coreOf(board).tidy(board))}
            {tool(
              "board.new_set",
              () => coreOf(board).makeSet(board),
              draft.editable &&
                coreOf(board)
                  .scene(board)
                  .pieces.some(({ picked }) => picked),
            )}
          </div>
        </Panel>
      )}
    </>
  );
}
