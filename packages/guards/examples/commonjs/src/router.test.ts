import { createTestCallers } from '@postern/guards/testing';
import { router } from './router';

const db = { userOfSession: () => undefined, post: () => ({ authorId: 'ada', text: 'A made-up post' }) };

test('a free plan gets 1,000 words a day', async () => {
  const { as, clock } = createTestCallers(router, { db });
  const ada = as({ id: 'ada', plan: 'free' });
  await ada.summarise({ postId: 'p1', words: 1000 });
  await expect(ada.summarise({ postId: 'p1', words: 1 })).rejects.toMatchObject({ reason: 'rate_limited' });
  clock.advance(86_400_000);
  expect(await ada.summarise({ postId: 'p1', words: 1 })).toBe('A');
});

test('a paid plan has no limit, and a post is only for its author', async () => {
  const { as, asStranger } = createTestCallers(router, { db });
  const input = { postId: 'p1', words: 5000 };
  expect(await as({ id: 'ada', plan: 'paid' }).summarise(input)).toBe('A made-up post');
  await expect(as({ id: 'bob', plan: 'paid' }).summarise(input)).rejects.toMatchObject({
    reason: 'forbidden',
  });
  await expect(asStranger().summarise(input)).rejects.toMatchObject({ reason: 'unauthenticated' });
});
