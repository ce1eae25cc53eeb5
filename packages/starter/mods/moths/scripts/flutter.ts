import { defineSteering, field } from 'lairsmith/plugin';

export default defineSteering({
  name: 'flutter',
  description: 'Weaves from side to side on its way to the player.',
  params: { sway: field.number({ default: 1, min: 0, max: 5, description: 'How wide it weaves.' }) },
  steer(self, world, { sway }) {
    const way = world.wayToPlayer(self);
    const side = Math.sin(self.age * 5) * sway;
    return { x: way.x - way.y * side, y: way.y + way.x * side };
  },
});
