import { expect, type Locator, type Page } from '@playwright/test';
import { EXPLANATION } from '../launcher/demo-script.ts';

export const button = (page: Page | Locator, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

export const card = (page: Page, tool: string): Locator => page.getByRole('region', { name: tool });

export const lastReply = (page: Page): Locator => page.getByRole('article').last();

export async function openWith(page: Page, path: string, suggestion: string): Promise<void> {
  await page.goto(path);
  await button(page, suggestion).click();
}

/** Every word, once and in order. */
export async function expectWholeExplanation(page: Page): Promise<void> {
  await expect(lastReply(page).locator('.text p')).toHaveText(
    EXPLANATION.replaceAll('*', '').split('\n\n'),
  );
}

export const alert = (page: Page): Locator => page.getByRole('main').getByRole('alert');

export const dialog = (page: Page): Locator => page.getByRole('dialog');

export const statuses = (page: Page, tool: string): Locator => card(page, tool).locator('.status');

/** Undo is offered once the page has loaded the turn as ended. */
export const expectIdle = (page: Page): Promise<void> => expect(button(page, 'Undo')).toBeVisible();

export async function submit(page: Page, prompt: string): Promise<void> {
  await page.getByLabel('Prompt').fill(prompt);
  await button(page, 'Send').click();
}

export async function expectEachRoundOnce(page: Page): Promise<void> {
  await expect(page.getByText('Finished')).toBeVisible();
  const log = [1, 2, 3, 4].map(round => `round ${round}: exit 1`);
  await expect(card(page, 'bash').locator('pre')).toHaveText([...log, log.join('\n')]);
}
