import { Link } from "@tanstack/react-router";
import { useTranslation } from "react-i18next";
import { useCustomer } from "@/api/account";
import { Icon } from "@/ui/Icon";
import styles from "./AccountLink.module.css";

export function AccountLink() {
  const { t } = useTranslation();
  const customer = useCustomer();
  return (
    <Link to={customer ? "/account" : "/login"} className={styles.link}>
      <Icon name="person" />
      <span>{t(customer ? "shell.account" : "shell.logIn")}</span>
    </Link>
  );
}
