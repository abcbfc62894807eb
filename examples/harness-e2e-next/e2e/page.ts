import { expect, type Locator, type Page } from '@playwright/test';
import { EXPLANATION } from '../launcher/demo-script.ts';

export const button = (page: Page, name: string): Locator =>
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
