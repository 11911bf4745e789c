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

/** Undo, and the panel of all that is needed less often. */
export function Tools({ board, draft }: { board: Board; draft: DraftStatus }) {
  const [open, setOpen] = useState(false);
  useShortcuts({ z: () => coreOf(board).undo(board), y: () => coreOf(board).redo(board) });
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
      {draft.pickingSeveral ? (
        <Button
          class="tool worded"
          primary
          chosen
          label={t("board.stop_picking")}
          onClick={() => act(() => coreOf(board).pickSeveral(board, false))}
        />
      ) : (
        <Button class="tool" icon="sort" label={t("board.arrange")} onClick={() => setOpen(true)} />
      )}
      {open && (
        <Panel title={t("board.arrange")} onClose={() => setOpen(false)}>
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
          <h3>{t("board.sort_rack")}</h3>
          <div class="buttons">
            {tool("board.by_runs", () => coreOf(board).sort(board, Order.byRuns))}
            {tool("board.by_groups", () => coreOf(board).sort(board, Order.byGroups))}
            {tool("board.ready_sets", () => coreOf(board).sort(board, Order.readySets))}
          </div>
        </Panel>
      )}
    </>
  );
}
