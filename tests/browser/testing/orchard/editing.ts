import type { ExtendEditor } from 'lairsmith';

const extend: ExtendEditor = (editor) => {
  editor.addOverlay({
    kind: 'plots',
    draw(context, { content }, id) {
      const { planted } = content.plots![id] as { planted: { x: number; y: number }[] };
      context.fillStyle = '#123456';
      for (const { x, y } of planted) context.fillRect(x - 30, y - 30, 60, 60);
    },
  });
  // Each day brings twice as many as the one before.
  editor.addPlanner({ kind: 'raids', plan: ({ count, wave }) => ({ count: count * 2 ** wave }) });
};

export default extend;
