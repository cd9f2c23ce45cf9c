import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { type Address, chooseBilling, chooseDelivery, type Steps } from "@/api/checkout";
import { useFormats, useVenue } from "@/api/venue";
import { AddressFields } from "@/features/account/AddressFields";
import { AddressLines } from "@/features/account/AddressLines";
import { toAddress } from "@/features/account/address";
import { buttonClass } from "@/ui/Button";
import { Option, Options } from "@/ui/Options";
import { StepForm, WithTotals } from "./StepForm";
import { type StepProps, useDraft, useStep } from "./useStep";

type Saved = Steps["addresses"][number];

const same = (a: Address, b: Address) => JSON.stringify(toAddress(a)) === JSON.stringify(toAddress(b));

/** The saved addresses, after one that was typed for this order only. */
function candidates(saved: Saved[], typed: Address | undefined): Address[] {
  return [...(typed && !saved.some((other) => same(other, typed)) ? [typed] : []), ...saved.map(toAddress)];
}

function AddressOptions(props: {
  addresses: Address[];
  chosen: Address | null;
  onChoose: (address: Address) => void;
}) {
  return props.addresses.map((address) => (
    <Option
      key={JSON.stringify(address)}
      name="address"
      checked={props.chosen !== null && same(address, props.chosen)}
      onChange={() => props.onChoose(address)}
    >
      <AddressLines address={address} />
    </Option>
  ));
}

export function DeliveryStep({ checkout, basket }: StepProps) {
  const { details, deliveries, shippings, addresses } = checkout;
  const { t } = useTranslation("checkout");
  const { money } = useFormats();
  const venue = useVenue();
  const usual = details.deliveryAddress ?? addresses.find(({ delivery }) => delivery) ?? addresses[0];
  const [draft, change] = useDraft("delivery", basket, {
    delivery: details.delivery,
    shipping: details.shipping,
    /** Null while the one that is typed is chosen. */
    chosen: usual ? toAddress(usual) : null,
    typed: toAddress({ country: venue.defaultCountry }),
  });
  const delivery = details.delivery && (deliveries.find((way) => way === draft.delivery) ?? deliveries[0]);
  const shipping = shippings.find((way) => way === draft.shipping) ?? shippings[0];
  const posted = delivery === "post" || shipping === "post";
  const postage = venue.postage > 0 ? money(venue.postage) : undefined;
  const known = candidates(addresses, details.deliveryAddress);
  const sending = useStep("delivery", () =>
    chooseDelivery({ delivery, shipping, address: posted ? (draft.chosen ?? draft.typed) : undefined }),
  );

  return (
    <WithTotals basket={basket}>
      <StepForm sending={sending}>
        {delivery && (
          <Options bare={!shipping} legend={t(shipping ? "shipping.tickets" : "titles.delivery")}>
            {deliveries.map((way) => (
              <Option
                key={way}
                name="delivery"
                checked={way === delivery}
                aside={way === "post" ? postage : undefined}
                onChange={() => change({ delivery: way })}
              >
                <b>{t(`delivery.${way}.name`)}</b>{" "}
                <small>{t(`delivery.${way}.text`, { count: venue.dispatchDays })}</small>
              </Option>
            ))}
          </Options>
        )}
        {shipping && (
          <Options bare={!delivery} legend={t("shipping.goods")}>
            {shippings.map((way) => (
              <Option
                key={way}
                name="shipping"
                checked={way === shipping}
                aside={way === "post" && delivery !== "post" ? postage : undefined}
                onChange={() => change({ shipping: way })}
              >
                <b>{t(`shipping.${way}.name`)}</b>{" "}
                <small>
                  {t(way === "post" && delivery === "post" ? "shipping.together" : `shipping.${way}.text`, {
                    count: venue.dispatchDays,
                  })}
                </small>
              </Option>
            ))}
          </Options>
        )}
        {posted && known.length > 0 && (
          <Options legend={t("delivery.address")}>
            <AddressOptions
              addresses={known}
              chosen={draft.chosen}
              onChoose={(chosen) => change({ chosen: toAddress(chosen) })}
            />
            <Option name="address" checked={!draft.chosen} onChange={() => change({ chosen: null })}>
              {t("anotherAddress")}
            </Option>
          </Options>
        )}
        {posted && !draft.chosen && (
          <AddressFields
            value={draft.typed}
            errors={sending.errors}
            onChange={(typed) => change({ typed })}
          />
        )}
      </StepForm>
    </WithTotals>
  );
}

export function BillingStep(props: StepProps) {
  const { t } = useTranslation("checkout");
  const { details, addresses } = props.checkout;
  const known = candidates(addresses, details.billingAddress ?? details.deliveryAddress);
  const [chosen, setChosen] = useState(details.billingAddress ?? known[0]);
  const sending = useStep("billing", () => chooseBilling({ address: chosen }));
  if (!chosen) return <BillingAddressStep {...props} />;

  return (
    <WithTotals basket={props.basket}>
      <StepForm sending={sending}>
        <Options legend={t("billing.which")}>
          <AddressOptions addresses={known} chosen={chosen} onChoose={setChosen} />
        </Options>
        <Link to="/checkout/$step" params={{ step: "billing-address" }} className={buttonClass("quiet")}>
          {t("anotherAddress")}
        </Link>
      </StepForm>
    </WithTotals>
  );
}

export function BillingAddressStep({ basket }: StepProps) {
  const [address, change] = useDraft(
    "billingAddress",
    basket,
    toAddress({ country: useVenue().defaultCountry }),
  );
  const sending = useStep("billing", () => chooseBilling({ address }));
  return (
    <WithTotals basket={basket}>
      <StepForm sending={sending}>
        <AddressFields value={address} errors={sending.errors} onChange={change} />
      </StepForm>
    </WithTotals>
  );
}
