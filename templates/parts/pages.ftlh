<#-- Markdown pages, each with its description. -->
<#macro tiles pages>
<ul class="tiles">
<#list pages as each>
<li><a href="${each.href}">${each.title}</a> <span><#if each.date?has_content>${each.date}<#if each.description?has_content> · </#if></#if>${each.description}</span></li>
</#list>
</ul>
</#macro>
