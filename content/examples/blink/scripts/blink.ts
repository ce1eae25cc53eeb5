import { defineBehavior, field, hold, pass } from 'lairsmith/plugin';

export default defineBehavior({
  name: 'blink',
  description: 'Teleports away when an enemy comes close, then needs time before it can again.',
  params: {
    within: field.pixels({ default: 35, description: 'How close an enemy may come.' }),
    distance: field.pixels({ default: 100, description: 'How far from that enemy it lands, at least.' }),
    cooldown: field.seconds({ default: 4, description: 'The time between blinks.' }),
  },
  act(self, world, { within, distance, cooldown }, readyAt) {
    if (typeof readyAt === 'number' && world.time < readyAt) return pass;
    const enemy = world.nearestEnemy(self, within);
    if (!enemy) return pass;
    const { x, y } = world.randomFreePoint(enemy, distance);
    return { ...hold, changes: [{ do: 'teleport', unit: self.id, x, y }], memory: world.time + cooldown };
  },
});
