import { expect } from "@playwright/test";
import { PASSWORD, register } from "./support/customer";
import { test } from "./support/fixtures";
import { goToProvider } from "./support/shop";
import { expectSound } from "./support/sound";
import { logIn } from "./support/staff";

test("links that staff copy work in a fresh browser and through a login, and add nothing twice", async ({
  page,
  shop,
  rival,
  otherPage: desk,
  demo,
}) => {
  await register(rival, "reader@example.com");
  const concert = await shop.concert();
  await logIn(desk, "admin", demo.url);
  async function copy(path: string, of: string, ...labels: string[]) {
    await desk.goto(demo.url + path);
    await desk
      .getByRole("button", { name: `Links: ${of}` })
      .first()
      .click();
    return Promise.all(labels.map((label) => desk.getByLabel(label).inputValue()));
  }
  const [patron] = await copy("/staff/memberships", "Patron", "Link that adds");
  const [gift] = await copy("/staff/giving/funds", "", "Link that adds");
  const [book, tickets] = await copy(
    `/staff/performances/${concert.id}`,
    "",
    "Link to choose",
    "Link that adds",
  );

  await page.goto(book);
  await expect(page).toHaveURL(concert.map);
  await page.goto(tickets);
  const add = page.getByRole("button", { name: "Add 2 tickets" });
  await expect(add).toBeVisible();
  await expectSound(page);
  expect((await shop.basket()).lines).toEqual([]);
  await add.click();
  await expect(page.getByTestId("ticket-line")).toHaveCount(2);
  await page.goto(gift);
  await expect(page.getByTestId("donation-line")).toBeVisible();

  await page.goto(patron);
  await page.getByRole("textbox", { name: "Email" }).fill("reader@example.com");
  await page.keyboard.press("Enter");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("membership-line")).toContainText("Patron");

  const { version, lines } = await shop.basket();
  expect(lines).toHaveLength(4);
  for (const link of [tickets, gift, patron]) {
    await page.goto(link);
    await expect(page).toHaveURL("/checkout/basket");
  }
  expect((await shop.basket()).version).toBe(version);

  await page.goto("/smart/add-to-cart/memberships/999");
  await expect(page.getByRole("heading", { name: "It could not be added" })).toBeVisible();
});

test("the box office follows a link, books as the customer and finishes", async ({ page, shop, rival }) => {
  await register(rival, "caller@example.com");
  const concert = await shop.concert();
  const next = `/smart/add-to-cart/events/${concert.eventSlug}/${concert.id}?quantity=2`;
  await page.goto(`/smart/customer/search?${new URLSearchParams({ q: "caller@example.com", next })}`);
  await page.getByRole("button", { name: "Box office" }).click();
  const start = page.getByRole("button", { name: "Book in the shop for Åsa Öberg" });
  await expect(start).toBeVisible();
  await expectSound(page);
  await start.click();

  const notice = page.getByRole("complementary", { name: "Booking for a customer" });
  await expect(notice).toContainText("is booking for Åsa Öberg");
  await page.getByRole("button", { name: "Add 2 tickets" }).click();
  await expect(page.getByTestId("ticket-line")).toHaveCount(2);
  await expectSound(page);
  await page.goto("/checkout/payment");
  await goToProvider(page);
  await page.getByRole("button", { name: "Approve the payment" }).click();
  await expect(page.getByText("caller@example.com").first()).toBeVisible();

  await notice.getByRole("button", { name: "Finish" }).click();
  await expect(page.getByRole("table", { name: "Orders" })).toContainText(concert.title);
  expect((await shop.get("/session")).customer).toBeUndefined();
});
